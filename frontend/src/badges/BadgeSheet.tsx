import { useRef } from "preact/hooks";
import { ShareButton } from "../share/ShareButton";
import css from "../share/Showcase.module.css";
import { Chip, formatDay, formatMint, me, Progress, Sheet } from "../shell";
import { type Badge, FAMILIES, TIERS } from "./looks";
import { Medal } from "./Medal";

export default function BadgeSheet({ badge, isMine }: { badge: Badge; isMine: boolean }) {
  const art = useRef<HTMLDivElement>(null);
  const tier = TIERS[badge.tier].label;
  const written = badge.in_mint ? formatMint : String;
  const boast = {
    kicker: `${me.value?.name} earned`,
    title: badge.name,
    lines: [badge.text, `${tier} badge`],
    colour: FAMILIES[badge.group].colour,
  };
  return (
    <Sheet title={badge.name}>
      <div class={css.showcase}>
        <div ref={art} class={css.art}>
          <Medal badge={badge} size={170} />
        </div>
        <Chip tone="gold">{tier}</Chip>
        <p>{badge.text}</p>
        {badge.earned_at ? (
          <p class="muted">Earned: {formatDay(badge.earned_at)}</p>
        ) : (
          <div class={css.wide}>
            <Progress label="Progress" value={badge.progress} max={badge.target} />
            <p class="muted">
              {written(badge.progress)} of {written(badge.target)}
            </p>
          </div>
        )}
        {isMine && badge.earned_at && <ShareButton art={art} boast={boast} />}
      </div>
    </Sheet>
  );
}
