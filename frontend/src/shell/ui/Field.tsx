import type { ComponentChildren, LooseInputHTMLAttributes, VNode } from "preact";
import { useId } from "preact/hooks";
import css from "./Field.module.css";

interface FieldProps extends Omit<LooseInputHTMLAttributes<HTMLInputElement>, "value" | "role"> {
  label: string;
  value: string;
  onValue: (value: string) => void;
  error?: string | null;
  hint?: ComponentChildren;
  /** A control beside the input, such as "show password". */
  trailing?: ComponentChildren;
}

export function Field({ label, onValue, error, hint, trailing, ...native }: FieldProps): VNode {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div class={css.field}>
      <label for={id}>{label}</label>
      <div class={css.control}>
        <input
          {...(native as object)}
          id={id}
          aria-invalid={Boolean(error)}
          aria-describedby={error || hint ? noteId : undefined}
          onInput={(event) => onValue(event.currentTarget.value)}
        />
        {trailing}
      </div>
      {error ? (
        <p key="error" id={noteId} class={css.error} role="alert">
          {error}
        </p>
      ) : (
        hint && (
          <p id={noteId} class={css.hint}>
            {hint}
          </p>
        )
      )}
    </div>
  );
}
