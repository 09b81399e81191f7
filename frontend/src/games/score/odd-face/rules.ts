import { cellAt, type Grid } from "../../boards/grid";
import type { Dice } from "../../engine/dice";
import { range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

// Skin, hairstyle, glasses and mood.
const CHOICES = [4, 4, 2, 2];

export interface OddFace extends State {
  found: number;
  crowd: Grid;
  faces: number[][];
  odd: number;
  showing: number;
  lives: number;
}

/** Each family is one step from the last, in a trait of its own, so no two families match. */
function invite(dice: Dice, found: number): Pick<OddFace, "crowd" | "faces" | "odd"> {
  const columns = Math.min(5, 3 + Math.floor(found / 4));
  const rows = Math.min(5, 2 + Math.ceil(found / 3));
  const looks = [CHOICES.map((count) => dice.whole(0, count - 1))];
  for (const trait of dice.shuffled(range(4)).slice(0, Math.min(4, 1 + Math.floor(found / 3)))) {
    const look = [...looks[looks.length - 1]];
    look[trait] = (look[trait] + dice.whole(1, CHOICES[trait] - 1)) % CHOICES[trait];
    looks.push(look);
  }
  const [stranger, ...families] = dice.shuffled(looks);
  const guests = range(columns * rows - 1).map((guest) => families[guest % families.length]);
  const faces = dice.shuffled([stranger, ...guests]);
  return {
    faces,
    odd: faces.indexOf(stranger),
    crowd: { x: 10, y: 100, columns, rows, wide: 340 / columns, tall: 400 / rows },
  };
}

export default {
  init: (start) => ({ ...start, ...invite(start.dice, 0), found: 0, showing: 0, lives: 3 }),

  step(state, input) {
    if (state.showing > 0) {
      state.showing -= 1;
      if (state.showing > 0) return;
      if (state.lives === 0) state.over = true;
      else Object.assign(state, invite(state.dice, state.found));
      return;
    }
    const guest = input.pressed("touch") ? cellAt(state.crowd, input) : -1;
    if (guest < 0) return;
    state.showing = seconds(guest === state.odd ? 0.5 : 1.2);
    if (guest === state.odd) {
      award(state, 10 + state.found, "caught", input.x, input.y);
      state.found += 1;
    } else {
      state.lives -= 1;
      cue(state, "invited", input.x, input.y, "Invited");
    }
  },
} satisfies Rules<OddFace>;
