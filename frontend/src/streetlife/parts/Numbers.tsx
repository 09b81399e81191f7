import type { VNode } from "preact";
import { say, type Word } from "../words";
import css from "./Street.module.css";

export function Numbers({ numbers }: { numbers: [Word, string | number][] }): VNode {
  return (
    <dl class={css.numbers}>
      {numbers.map(([word, value]) => (
        <div key={word}>
          <dt>{say(word)}</dt>
          <dd>{value.toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  );
}
