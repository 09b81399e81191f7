import { Ticket } from "lucide-preact";
import type { VNode } from "preact";
import { useCount } from "../shell/ui/Mint";
import css from "./Arcade.module.css";

/** A number of credits, which counts to its new amount. */
export function Credits({ amount, from = amount }: { amount: number; from?: number }): VNode {
  // The counter thinks in hundredths.
  const shown = useCount(amount * 100, from * 100) / 100;
  return (
    <span class={css.credits}>
      <Ticket size="1.1em" strokeWidth={2.5} role="img" aria-label="Credits" />
      {Math.round(shown).toLocaleString()}
    </span>
  );
}
