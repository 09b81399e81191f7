import type { ComponentChildren, VNode } from "preact";
import { cx } from "../../shell";
import css from "./forms.module.css";

interface FormProps {
  onSubmit: () => void;
  class?: string;
  children: ComponentChildren;
}

/** The browser's own checks are off, because ours name the cause. */
export function Form({ onSubmit, class: layout = css.form, children }: FormProps): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class={cx(layout)} noValidate onSubmit={submit}>
      {children}
    </form>
  );
}

export function Problem({ text }: { text?: string }): VNode | null {
  if (!text) return null;
  return (
    <p class={css.problem} role="alert">
      {text}
    </p>
  );
}
