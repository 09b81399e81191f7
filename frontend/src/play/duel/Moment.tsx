import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { confetti, cx, sound } from "../../shell";
import css from "./Moment.module.css";

export type Mood = "win" | "lose" | "calm";

interface Props {
  title: string;
  mood: Mood;
  figure?: ComponentChildren;
  children: ComponentChildren;
}

/** A headline that arrives with a bounce, and with confetti and a fanfare if it is a win. */
export function Moment({ title, mood, figure, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The buttons that held the focus have just gone; this also has the headline read aloud.
    heading.current?.focus();
    if (mood !== "calm") sound.play(mood);
    if (mood === "win") confetti();
  }, [mood]);

  return (
    <div class={cx(css.moment, css[mood])}>
      {figure && <div class={css.figure}>{figure}</div>}
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </div>
  );
}
