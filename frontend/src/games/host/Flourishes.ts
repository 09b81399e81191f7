import { reducedMotion, sound } from "../../shell";
import type { Pen } from "../engine/Pen";
import { type Cue, WIDTH } from "../engine/rules";
import type { Effect } from "../engine/view";

interface Spark {
  x: number;
  y: number;
  dx: number;
  dy: number;
  color: string;
  age: number;
}

const SPARKS_A_BURST = 12;
const MOST_SPARKS = 180;
const SPARK_TICKS = 16;
const WORD_TICKS = 26;
const SHAKE_TICKS = 7;

/** Sound, sparks, floating words and shaking: all that a cue sets off, and none of the rules. */
export class Flourishes {
  private sparks: Spark[] = [];
  private words: (Cue & { age: number })[] = [];
  private shaking = 0;

  constructor(private readonly effects: Record<string, Effect>) {}

  tick(cues: readonly Cue[]): void {
    this.shaking = Math.max(0, this.shaking - 1);
    for (const spark of this.sparks) {
      spark.x += spark.dx;
      spark.y += spark.dy;
      spark.dy += 0.35;
    }
    this.sparks = this.sparks.filter((spark) => ++spark.age < SPARK_TICKS).slice(-MOST_SPARKS);
    this.words = this.words.filter((word) => ++word.age < WORD_TICKS);
    for (const cue of cues) this.show(cue);
    // Ten hits on one tick are one sound, not one ten times as loud.
    for (const name of new Set(cues.map((cue) => cue.name))) {
      sound.notes(this.effects[name]?.notes ?? []);
    }
  }

  draw(pen: Pen, drawGame: () => void): void {
    const jolt = () => (Math.random() - 0.5) * this.shaking * 1.4;
    pen.at({ x: jolt(), y: jolt() }, drawGame);
    for (const { x, y, color, age } of this.sparks) {
      pen.disc(x, y, 4 * (1 - age / SPARK_TICKS), color);
    }
    for (const { x, y, text = "", age } of this.words) {
      const margin = Math.min(8 + text.length * 6, WIDTH / 2);
      const at = {
        x: Math.min(Math.max(x, margin), WIDTH - margin),
        y: Math.max(y - 14 - age, 14),
      };
      pen.at({ ...at, opacity: (WORD_TICKS - age) / 8 }, () => {
        pen.text(text, 0, 0, "#fff", { size: 21, outline: "#2c2446" });
      });
    }
  }

  private show(cue: Cue): void {
    const { sparks: color, shake } = this.effects[cue.name] ?? {};
    if (cue.text) this.words.push({ ...cue, age: 0 });
    if (reducedMotion()) return;
    if (shake) this.shaking = SHAKE_TICKS;
    for (let count = 0; color && count < SPARKS_A_BURST; count += 1) {
      const [angle, speed] = [Math.random() * 2 * Math.PI, 2 + Math.random() * 4];
      const [dx, dy] = [speed * Math.cos(angle), speed * Math.sin(angle) - 2];
      this.sparks.push({ x: cue.x, y: cue.y, dx, dy, color, age: 0 });
    }
  }
}
