import { computed } from "@preact/signals";
import { Lazy, me, now } from "../shell";

const load = () => import("./PassingBalloon");

const afloat = computed(() => {
  const living = me.value?.living;
  if (!living?.balloon || living.balloon.is_first) return null;
  return [living.balloon, ...living.later_balloons].find(
    ({ rises_at, leaves_at }) => rises_at <= now.value && now.value < leaves_at,
  );
});

/** Always mounted, so it fetches the balloon's art only when one comes. */
export default function Sky() {
  const balloon = afloat.value;
  return balloon && <Lazy key={balloon.id} load={load} props={{ balloon }} />;
}
