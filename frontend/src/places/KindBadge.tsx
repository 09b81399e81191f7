import { GROUPS, lookOf } from "./looks";
import css from "./Places.module.css";

export function KindBadge({ kind, size = 22 }: { kind: string; size?: number }) {
  const { group, icon: Icon } = lookOf(kind);
  return (
    <span class={css.badge} data-tone={GROUPS[group]}>
      <Icon size={size} strokeWidth={2.25} />
    </span>
  );
}
