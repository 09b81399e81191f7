/** The radio groups that the avatar and house editors are made of. */
import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { cx } from "../shell";
import css from "./Choices.module.css";
import { namesOf } from "./options";

interface ChoicesProps<Name extends string> {
  legend: string;
  labels: Record<Name, string>;
  value: Name;
  onChange: (name: Name) => void;
  draw: (name: Name) => VNode;
  locked?: string[];
}

export function Choices<Name extends string>(props: ChoicesProps<Name>): VNode {
  const { legend, labels, value, onChange, draw, locked = [] } = props;
  const group = useId();
  return (
    <fieldset class={css.group}>
      <legend>{legend}</legend>
      <div class={css.pictures}>
        {namesOf(labels).map((name) => (
          <label key={name} class={cx("covered-by-input", css.picture)}>
            <input
              type="radio"
              name={group}
              checked={name === value}
              onChange={() => onChange(name)}
            />
            {draw(name)}
            {labels[name]}
            {locked.includes(name) && <Lock class={css.lock} size={22} aria-label="Locked" />}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwatchesProps {
  legend: string;
  colours: string[];
  value: number;
  onChange: (index: number) => void;
}

export function Swatches({ legend, colours, value, onChange }: SwatchesProps): VNode {
  const group = useId();
  return (
    <fieldset class={css.group}>
      <legend>{legend}</legend>
      <div class={css.swatches}>
        {colours.map((colour, index) => (
          <label
            key={colour}
            class={cx("covered-by-input", css.swatch)}
            style={{ background: colour }}
          >
            <input
              type="radio"
              name={group}
              aria-label={`${legend} ${index + 1}`}
              checked={index === value}
              onChange={() => onChange(index)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
