import { useRef } from "preact/hooks";
import { ShareButton } from "../share/ShareButton";
import css from "../share/Showcase.module.css";
import { me, Row, type Schemas } from "../shell";
import { Crest, LOOKS } from "./Crest";

export function StyleReveal({ style }: { style: Schemas["GameStyle"] }) {
  const art = useRef<HTMLDivElement>(null);
  const numbers = style.numbers.map(({ label, count }) => `${label}: ${count}`);
  const boast = {
    kicker: `In ${style.town}, ${me.value?.name} was`,
    title: style.name,
    lines: [style.tease, numbers.slice(0, 3).join(" · ")],
    colour: LOOKS[style.id].colour,
  };
  const others = style.runners_up.map(({ name, points }) => `${name} (${points})`);
  return (
    <section class={css.showcase} aria-label="Your play style">
      <p class="muted">In {style.town} you were</p>
      <div ref={art} class={css.art}>
        <Crest id={style.id} size={120} />
      </div>
      <h3>{style.name}</h3>
      <p>{style.tease}</p>
      <div class={css.wide}>
        {style.numbers.map(({ points }, row) => (
          <Row key={numbers[row]} spread>
            <b>{numbers[row]}</b>
            <span class="muted">{points} pts</span>
          </Row>
        ))}
      </div>
      {others.length > 0 && <p class="muted">With a dash of {others.join(" and ")}.</p>}
      <ShareButton art={art} boast={boast} />
    </section>
  );
}
