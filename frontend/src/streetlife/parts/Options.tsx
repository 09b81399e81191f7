import type { VNode } from "preact";
import css from "./Street.module.css";

interface OptionsProps<Value> {
  label: string;
  options: [value: Value, label: string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function Options<Value>({ label, options, value, onChange }: OptionsProps<Value>): VNode {
  return (
    <fieldset class={css.options}>
      <legend>{label}</legend>
      {options.map(([option, words]) => (
        <button
          key={words}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {words}
        </button>
      ))}
    </fieldset>
  );
}
