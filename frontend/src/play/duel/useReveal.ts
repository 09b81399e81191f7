import { useEffect, useState } from "preact/hooks";
import { reducedMotion, sound } from "../../shell";
import type { Role, Turn } from "../types";

/** Three pumps of the fists; Stage.module.css times its animation to match. */
const PUMP_MS = 900;
const DRUM = [196, 220, 262].map((hertz, beat) => ({ hertz, at: 0.2 + beat * 0.3, seconds: 0.08 }));

/** The turns to show so far: a new one is held back while the fists pump. */
export function useReveal(turns: Turn[], you: Role): Turn[] {
  // Turns played before a reload are not acted out again.
  const [shown, setShown] = useState(turns.length);

  useEffect(() => {
    if (turns.length === shown) return;
    const { point } = turns[turns.length - 1];
    const reveal = () => {
      setShown(turns.length);
      if (point) sound.play(point === you ? "point" : "miss");
    };
    if (reducedMotion()) return reveal();
    sound.notes(DRUM);
    const timer = setTimeout(reveal, PUMP_MS);
    return () => clearTimeout(timer);
  }, [turns.length]);

  return turns.slice(0, shown);
}
