import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import type { Button } from "../engine/rules";
import type { Controller } from "./Controller";
import css from "./Stage.module.css";

const ORDER: Button[] = ["left", "up", "down", "right", "other", "action"];
const ARROWS: Partial<Record<Button, LucideIcon>> = {
  left: ArrowLeft,
  up: ArrowUp,
  down: ArrowDown,
  right: ArrowRight,
};
export const KEY_NAMES: Partial<Record<Button, string>> = { action: "Space", other: "X" };

interface TouchPadProps {
  labels: Partial<Record<Button, string>>;
  controller: Controller;
}

/** A game's buttons, for thumbs. With a keyboard they are its legend. */
export function TouchPad({ labels, controller }: TouchPadProps): VNode {
  return (
    <div class={css.pad}>
      {ORDER.filter((button) => button in labels).map((button) => {
        const Arrow = ARROWS[button];
        const lift = (): void => controller.set(button, false);
        return (
          <button
            key={button}
            type="button"
            tabIndex={-1}
            data-button={button}
            onPointerDown={(event) => {
              event.preventDefault();
              controller.set(button, true);
            }}
            onPointerUp={lift}
            onPointerLeave={lift}
            onPointerCancel={lift}
            onContextMenu={(event) => event.preventDefault()}
          >
            {Arrow && <Arrow size={22} strokeWidth={3} />}
            {labels[button]}
            {KEY_NAMES[button] && <kbd>{KEY_NAMES[button]}</kbd>}
          </button>
        );
      })}
    </div>
  );
}
