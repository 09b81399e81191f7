/** The duel in words, from one player's side. */

import type { Role, Throw, Turn } from "../types";

const HOW_IT_WINS: Record<Throw, string> = {
  rock: "Rock blunts scissors",
  paper: "Paper wraps rock",
  scissors: "Scissors cut paper",
};

export const opponentOf = (role: Role): Role => (role === "ghost" ? "hunter" : "ghost");

export function pointsOf(role: Role, turns: Turn[]): number {
  return turns.filter((turn) => turn.point === role).length;
}

export function describeTurn(turn: Turn, you: Role): string {
  if (!turn.point) return "A tie. Throw again!";
  const whose = turn.point === you ? "Your point!" : "Their point.";
  const winning = turn[turn.point];
  const bothThrew = winning && turn[opponentOf(turn.point)];
  if (bothThrew) return `${HOW_IT_WINS[winning]}. ${whose}`;
  return `${turn.point === you ? "They" : "You"} ran out of time. ${whose}`;
}
