import type { VNode } from "preact";
import type { Slots } from "../../shell";
import { Suggestions } from "./Suggestions";

export default function ShiftGames({ skill }: Slots["shift"]): VNode {
  return <Suggestions title="On your shift" suits={(game) => game.skill === skill} />;
}
