import type { VNode } from "preact";
import { Haunter } from "../../play/art/Haunter";
import type { Light } from "../../play/types";
import { LIGHT_LABELS } from "../../play/words";
import { cx, openSheet } from "../../shell";
import css from "./LightButton.module.css";

interface LightButtonProps {
  light: Light;
  isMine: boolean;
  isNamed: boolean;
  /** Bring the light into view. */
  onFind: () => void;
}

export function LightButton({ light, isMine, isNamed, onFind }: LightButtonProps): VNode {
  function open(event: MouseEvent): void {
    if ((event.target as Element).closest("[data-away]")) onFind();
    openSheet("ghost", { id: light.id });
  }
  return (
    <button
      type="button"
      class={cx(css.light, isNamed && css.named)}
      data-tone={light.state === "golden" ? "gold" : light.state}
      aria-label={`${light.name}: ${LIGHT_LABELS[light.state]}`}
      onClick={open}
    >
      <Haunter id={light.id} look={light.state} size={46} />
      <bdi class={css.name}>{isMine ? "You" : light.name}</bdi>
    </button>
  );
}
