import { Gamepad2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, openSheet } from "../../shell";

export default function GamesButton(): VNode {
  return (
    <Button variant="secondary" wide icon={Gamepad2} onClick={() => openSheet("games")}>
      Games
    </Button>
  );
}
