import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, useAction } from "../shell";
import css from "./parts.module.css";

interface FormProps {
  /** What the button says. */
  action: string;
  danger?: boolean;
  onSubmit: () => Promise<unknown>;
  children?: ComponentChildren;
}

/** Fields and one button. A refusal stays beside them, with what was typed. */
export function Form({ action, danger, onSubmit, children }: FormProps): VNode {
  const [refusal, setRefusal] = useState("");
  const submit = useAction(onSubmit, (error) => setRefusal(error.message));
  return (
    <form
      class={css.form}
      onSubmit={(event) => {
        event.preventDefault();
        setRefusal("");
        void submit.run();
      }}
    >
      {children}
      {refusal && (
        <p class={css.refusal} role="alert">
          {refusal}
        </p>
      )}
      <Button type="submit" wide variant={danger ? "danger" : "primary"} busy={submit.busy}>
        {action}
      </Button>
    </form>
  );
}
