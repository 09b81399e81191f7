import type { Throw } from "../types";
import css from "./Hand.module.css";

interface Finger {
  length: number;
  degrees: number;
}

const CURLED: Finger = { length: 48, degrees: 0 };
const FINGERS: Record<Throw, Finger[]> = {
  rock: [
    CURLED,
    { length: 52, degrees: 0 },
    { length: 50, degrees: 0 },
    { length: 44, degrees: 0 },
  ],
  paper: [
    { length: 84, degrees: -6 },
    { length: 92, degrees: -2 },
    { length: 86, degrees: 3 },
    { length: 70, degrees: 9 },
  ],
  scissors: [
    { length: 92, degrees: -15 },
    { length: 95, degrees: 8 },
    CURLED,
    { length: 42, degrees: 0 },
  ],
};
const FINGER_WIDTH = 19;
const THUMB_UP = "M76 42c4-14 16-28 27-33 10-4 17 6 11 14l-8 15";
const THUMB_TUCKED = "M88 47c12-4 24 2 32 14l8 15c4 11-9 17-16 8l-9-13q-7 4-15 2";

/** A gloved hand pointing right. The sleeve takes the current text colour. */
export function Hand({ shape }: { shape: Throw }) {
  return (
    <svg class={css.hand} viewBox="20 0 180 130" aria-hidden="true">
      <rect class={css.sleeve} x="-400" y="45" width="450" height="52" />
      {FINGERS[shape].map(({ length, degrees }, index) => {
        const top = 33 + index * FINGER_WIDTH;
        const bend = `rotate(${degrees} 108 ${top + FINGER_WIDTH / 2})`;
        return (
          <rect
            key={top}
            x="98"
            y={top}
            width={length}
            height={FINGER_WIDTH}
            rx="9.5"
            transform={bend}
          />
        );
      })}
      <path d="M116 33H94Q72 33 58 50v42q14 17 36 17h22" />
      <path d={shape === "paper" ? THUMB_UP : THUMB_TUCKED} />
      <rect x="44" y="40" width="18" height="62" rx="9" />
    </svg>
  );
}
