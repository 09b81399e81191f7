import { hold, type Player, rest } from "../../testing/players";
import { answerTo, type BoxingPads } from "./rules";

const REACTION = 9;

export default (() => (state) => {
  return state.call.age === REACTION ? hold(answerTo(state.call) ?? false) : rest;
}) satisfies Player<BoxingPads>;
