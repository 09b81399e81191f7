import { useState } from "preact/hooks";
import { formatMint, serverTime, toast } from "../shell";
import css from "./Balloon.module.css";
import { type Balloon, MintBalloon } from "./MintBalloon";

/** Drifts across the screen for as long as the server will let it be popped. */
export default function PassingBalloon({ balloon }: { balloon: Balloon }) {
  const [seconds] = useState(() => balloon.leaves_at - serverTime());
  const [isPopped, setPopped] = useState(false);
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
