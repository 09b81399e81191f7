import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatMint } from "../format";
import { reducedMotion } from "../theme";
import { cx } from "./classes";
import css from "./Mint.module.css";

const COUNT_MS = 700;

/** A number that runs to its target, fast at first. */
export function useCount(target: number, from: number): number {
  const [shown, setShown] = useState(from);
  const latest = useRef(shown);
  latest.current = shown;

  useEffect(() => {
    const start = latest.current;
    if (start === target || reducedMotion() || document.hidden) return setShown(target);
    // Between whole amounts, count in wholes, so that the text keeps its width.
    const step = start % 100 === 0 && target % 100 === 0 ? 100 : 1;
    const startedMs = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const left = Math.max(0, 1 - (performance.now() - startedMs) / COUNT_MS);
      setShown(target - Math.round(((target - start) * left ** 3) / step) * step);
      if (left > 0) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);

  return shown;
}

interface MintProps {
  /** In hundredths. */
  amount: number;
  /** Show a gain with a plus, in green, and a loss in red. */
  signed?: boolean;
  /** Where the count starts on first showing. */
  from?: number;
}

export function Mint({ amount, signed = false, from = amount }: MintProps): VNode {
  const shown = useCount(amount, from);
  const colour = signed && amount !== 0 && (amount > 0 ? css.gain : css.loss);
  return (
    <span class={cx(css.mint, colour, shown < amount && css.rising)}>
      {formatMint(shown, { signed })}
    </span>
  );
}
