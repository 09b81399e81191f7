import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import type { Flow } from "./flow";
import css from "./SignIn.module.css";

interface QuestionProps {
  flow: Flow;
  title: string;
  lead?: ComponentChildren;
  /** The main button's label. */
  action?: string;
  onSubmit?: () => unknown;
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** One screen of the pop-up. It takes the focus, so that a keyboard never needs the mouse. */
export function Question(props: QuestionProps): VNode {
  const { flow, title, lead, action = "Next", onSubmit, footer, children } = props;
  const form = useRef<HTMLFormElement>(null);

  useLayoutEffect(() => {
    // Never a button: a second press of Enter would answer a question that was not read.
    const first = form.current?.querySelector<HTMLElement>("input:not([hidden])") ?? form.current;
    // On the first screen the dialog opens after this runs, and looks for the mark.
    first?.setAttribute("data-autofocus", "");
    first?.focus();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    if (onSubmit) flow.attempt(onSubmit);
  }

  return (
    <form
      ref={form}
      class={css.question}
      aria-label={title}
      tabIndex={-1}
      noValidate
      onSubmit={submit}
    >
      <h2>{title}</h2>
      {lead && <p class={css.lead}>{lead}</p>}
      {children}
      {onSubmit && (
        <Button type="submit" size="large" busy={flow.busy}>
          {action}
        </Button>
      )}
      {footer}
    </form>
  );
}

/** The refusal, for a screen that has no single field to show it under. */
export function Problem({ flow }: { flow: Flow }): VNode | null {
  if (!flow.problem) return null;
  return (
    <p class={css.problem} role="alert">
      {flow.problem}
    </p>
  );
}
