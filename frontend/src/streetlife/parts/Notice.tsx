import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../shell";
import { say } from "../words";
import css from "./Street.module.css";

interface NoticeProps {
  text: string;
  /** Interrupts a screen reader. */
  urgent?: boolean;
  retry?: () => unknown;
  children?: ComponentChildren;
}

export function Notice({ text, urgent, retry, children }: NoticeProps): VNode {
  return (
    <div class={css.notice} role={urgent ? "alert" : "status"}>
      <p>{text}</p>
      {retry && (
        <Button size="small" variant="secondary" onClick={() => retry()}>
          {say("tryAgain")}
        </Button>
      )}
      {children && <div class={css.answers}>{children}</div>}
    </div>
  );
}
