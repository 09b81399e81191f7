import { computed } from "@preact/signals";
import { Lazy, me, now } from "../shell";

const load = () => import("./PassingBalloon");

const afloat = computed(() => {
  const balloon = me.value?.living.balloon;
  if (!balloon || balloon.is_first) return null;
  return balloon.rises_at <= now.value && now.value < balloon.leaves_at ? balloon : null;
});

/** Always mounted, so it fetches the balloon's art only when one comes. */
export default function Sky() {
  const balloon = afloat.value;
  return balloon && <Lazy key={balloon.id} load={load} props={{ balloon }} />;
}
