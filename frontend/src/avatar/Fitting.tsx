import { Lock } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button, navigate } from "../shell";
import css from "./Fitting.module.css";

interface FittingProps {
  preview: VNode;
  /** The preview shows something that the player has not unlocked. */
  isLocked: boolean;
  save: { run: () => void; busy: boolean };
  children?: ComponentChildren;
}

/** An editor's preview and its Save button, which stay in view while the choices scroll. */
export function Fitting({ preview, isLocked, save, children }: FittingProps): VNode {
  return (
    <div class={css.fitting}>
      {preview}
      <div class={css.actions}>
        {children}
        {isLocked ? (
          <Button size="small" icon={Lock} onClick={() => navigate("/arcade")}>
            Win it at the Arcade
          </Button>
        ) : (
          <Button busy={save.busy} onClick={() => save.run()}>
            Save
          </Button>
        )}
      </div>
    </div>
  );
}
