import { cx, openSheet, Progress } from "../shell";
import css from "./Badges.module.css";
import type { Badge } from "./looks";
import { Medal } from "./Medal";

export function BadgeGrid({ badges, isMine }: { badges: Badge[]; isMine: boolean }) {
  return (
    <div class={css.grid}>
      {badges.map((badge) => (
        <button
          key={badge.id}
          type="button"
          class={cx(css.tile, badge.is_new && css.new)}
          onClick={() => openSheet("badge", { badge, isMine })}
        >
          <Medal badge={badge} size={72} />
          {badge.name}
          {!badge.earned_at && <span class="visually-hidden">, not earned yet</span>}
          {!badge.earned_at && badge.progress > 0 && (
            <Progress label="Progress" value={badge.progress} max={badge.target} />
          )}
        </button>
      ))}
    </div>
  );
}
