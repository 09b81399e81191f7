import type { VNode } from "preact";
import { openSheet, Sheet } from "../../shell";
import { GameList } from "./GameList";

export default function GamesSheet(): VNode {
  return (
    <Sheet title="Games" wide>
      <GameList kinds={["score", "table"]} onPick={({ id }) => openSheet("game", { id })} />
    </Sheet>
  );
}
