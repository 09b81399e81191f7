import { useEffect, useState } from "preact/hooks";
import { Lazy, me, onPush, refreshMe } from "../shell";
import type { Cheer } from "./CheerBanner";

const loadBanner = () => import("./CheerBanner");

/** Listens for badges and quest progress, and fetches their art only when there is some. */
export default function Cheers() {
  const [waiting, setWaiting] = useState<Cheer[]>([]);

  useEffect(() => {
    const add = (cheer: Cheer) => {
      setWaiting((before) => [...before, cheer]);
      const player = me.peek();
      // All that a badge changes in the player is this count, so it needs no request.
      if (player && "badge" in cheer) {
        const new_badges = player.pursuits.new_badges + 1;
        me.value = { ...player, pursuits: { ...player.pursuits, new_badges } };
      } else void refreshMe();
    };
    const stops = [
      onPush("badge", (badge) => add({ badge })),
      onPush("quest", (quest) => add({ quest })),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  if (waiting.length === 0) return null;
  const onDone = () => setWaiting((before) => before.slice(1));
  return <Lazy load={loadBanner} props={{ cheer: waiting[0], onDone }} />;
}
