import { CircleCheckBig, PartyPopper } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Badge } from "../badges/looks";
import { Medal } from "../badges/Medal";
import { confetti, duel, formatMint, isLive, sound } from "../shell";
import css from "./CheerBanner.module.css";
import { MOVES, type Quest } from "./questing";

export type Cheer = { badge: Badge } | { quest: Quest };

const SHOWN_MS = 3500;

function wording(cheer: Cheer): { art: VNode; kicker: string; title: string; isWin: boolean } {
  if ("badge" in cheer) {
    const { badge } = cheer;
    return {
      art: <Medal badge={badge} size={64} />,
      kicker: "New badge",
      title: badge.name,
      isWin: true,
    };
  }
  const { name, steps, reward, move } = cheer.quest;
  const done = steps.reduce((sum, step) => sum + step.progress, 0);
  const all = steps.reduce((sum, step) => sum + step.target, 0);
  if (done < all) {
    return {
      art: <CircleCheckBig size={36} />,
      kicker: name,
      title: `${done} of ${all} done`,
      isWin: false,
    };
  }
  const title = `${formatMint(reward)} and a ${MOVES[move].name.toLowerCase()}`;
  return { art: <PartyPopper size={44} />, kicker: "Quest complete!", title, isWin: true };
}

/** Drops in over whatever is open, takes no taps, and waits for a duel to end. */
export default function CheerBanner({ cheer, onDone }: { cheer: Cheer; onDone: () => void }) {
  const banner = useRef<HTMLDivElement>(null);
  const { art, kicker, title, isWin } = wording(cheer);
  const isDuelling = Boolean(duel.value && isLive(duel.value));

  useEffect(() => {
    if (isDuelling) return;
    const shown = banner.current;
    shown?.showPopover?.();
    sound.play(isWin ? "win" : "point");
    if (isWin) confetti();
    const timer = setTimeout(onDone, SHOWN_MS);
    return () => {
      clearTimeout(timer);
      shown?.hidePopover?.();
    };
  }, [cheer, isDuelling]);

  return (
    <div ref={banner} popover="manual" class={css.banner} aria-live="polite">
      {art}
      <p>
        <small>{kicker}</small>
        <b>{title}</b>
      </p>
    </div>
  );
}
