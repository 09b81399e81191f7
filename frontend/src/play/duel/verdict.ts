/** How a finished duel is told to one of its players. */

import { formatMint } from "../../shell";
import type { Duel, Play } from "../types";
import type { Mood } from "./Moment";

export interface Verdict {
  title: string;
  mood: Mood;
  text: string;
}

/** Why the duel ended, when the score alone does not say. */
function cause({ ending, you, ghost, hunter }: Duel): string {
  const who = you === "ghost" ? "You" : ghost.name;
  if (ending === "no_answer") return `${who} did not answer in time. `;
  if (ending === "declined") return `${who} gave it up. `;
  if (ending !== "time") return "";
  return ghost.points === hunter.points
    ? "Time ran out, and level goes to the ghost. "
    : "Time ran out. ";
}

function forHunter(duel: Duel): Verdict {
  const amount = formatMint(Math.abs(duel.gain));
  return duel.winner === "hunter"
    ? { title: "You won!", mood: "win", text: `You get your fee back, plus ${amount}.` }
    : { title: "You lost", mood: "lose", text: `Your ${amount} fee goes to the prize pool.` };
}

function forGhost(duel: Duel, { state }: Play): Verdict {
  if (state === "golden") {
    return {
      title: "You are golden!",
      mood: "win",
      text: "What was left of your stake is back, and you share the pool on the hour.",
    };
  }
  if (state === "out")
    return { title: "Lights out", mood: "lose", text: "That was the last of your stake." };
  return duel.winner === "ghost"
    ? {
        title: "You won!",
        mood: "win",
        text: "One step nearer golden, and their fee swells the pool.",
      }
    : { title: "You lost", mood: "lose", text: `It cost ${formatMint(-duel.gain)} of your stake.` };
}

export function verdictOf(duel: Duel, standing: Play): Verdict {
  if (duel.state === "called_off") {
    return {
      title: "Duel called off",
      mood: "calm",
      text: "The game ended first. Nobody loses, and the fee goes back.",
    };
  }
  const verdict = duel.you === "hunter" ? forHunter(duel) : forGhost(duel, standing);
  return { ...verdict, text: cause(duel) + verdict.text };
}
