import { Vault } from "lucide-preact";
import type { VNode } from "preact";
import { Button, openSheet, type Slots } from "../../shell";
import { Suggestions } from "./Suggestions";

export default function GamesHere({ kind }: Slots["inside"]): VNode {
  return (
    <>
      {kind === "bank" && (
        <Button variant="danger" icon={Vault} onClick={() => openSheet("heist")}>
          Plan a heist
        </Button>
      )}
      <Suggestions title="Play here" suits={(game) => game.places.includes(kind)} />
    </>
  );
}
