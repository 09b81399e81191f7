import { cx } from "../../shell";
import css from "./Pips.module.css";

interface Props {
  filled: number;
  of: number;
  label: string;
  tone?: "win" | "loss";
}

/** Progress towards a small number, as a row of dots. */
export function Pips({ filled, of, label, tone = "win" }: Props) {
  return (
    <span class={cx(css.pips, css[tone])} role="img" aria-label={`${label}: ${filled} of ${of}`}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={cx(index < filled && css.filled)} />
      ))}
    </span>
  );
}
