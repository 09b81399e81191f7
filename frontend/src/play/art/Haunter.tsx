import { Face } from "../../shell";
import css from "./Figure.module.css";
import { GhostFigure, type GhostLook } from "./GhostFigure";

/** A player as a ghost: the sheet's colour and shape give their state, and their face looks out. */
export function Haunter({ id, look, size = 48 }: { id: string; look: GhostLook; size?: number }) {
  return (
    <span class={css.haunter}>
      <GhostFigure look={look} size={size} />
      <Face id={id} size={size / 2} crop="face" />
    </span>
  );
}
