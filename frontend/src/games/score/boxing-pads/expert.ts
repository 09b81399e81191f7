import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import { answerTo, type BoxingPads } from "./rules";

const REACTION = 9;

export default (() => (state) => {
  return state.call.age >= REACTION && state.tick > state.movedAt + 1
    ? hold(answerTo(state.call) ?? false)
    : rest;
}) satisfies Player<BoxingPads>;

export const demands: Demands<BoxingPads> = {
  news: (state) => state.calls * 2 + Number(state.call.age >= 0),
  study: () => 0.16,
  slips: () => 0.04,
};
