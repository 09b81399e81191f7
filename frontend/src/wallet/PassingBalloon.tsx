import { useEffect, useState } from "preact/hooks";
import { formatMint, refreshMe, serverTime, toast } from "../shell";
import css from "./Balloon.module.css";
import { type Balloon, MintBalloon } from "./MintBalloon";

// The server tells of the next balloon once a late tap on this one can no longer count.
const GRACE_MS = 4000;

/** Drifts across the screen for as long as the server will let it be popped. */
export default function PassingBalloon({ balloon }: { balloon: Balloon }) {
  const [seconds] = useState(() => balloon.leaves_at - serverTime());
  const [isPopped, setPopped] = useState(false);
  useEffect(
    () => () => {
      if (serverTime() >= balloon.leaves_at) setTimeout(refreshMe, GRACE_MS);
    },
    [],
  );
  if (isPopped) return null;

  function celebrate(): void {
    setPopped(true);
    toast(`Pop! ${formatMint(balloon.reward)} for you.`, "good");
  }
  return (
    <div class={css.passing} style={{ animationDuration: `${seconds}s` }}>
      <MintBalloon balloon={balloon} onPop={celebrate} />
    </div>
  );
}
