import { Gamepad2 } from "lucide-preact";
import type { VNode } from "preact";
import { here } from "../../places/here";
import { Button, myId, openSheet, type Slots } from "../../shell";

export default function ChallengeButton({ id, name }: Slots["player"]): VNode | null {
  if (!here.value || id === myId.value) return null;
  const open = () => openSheet("game-challenge", { to: id, name });
  return (
    <Button variant="secondary" icon={Gamepad2} onClick={open}>
      Challenge to a game
    </Button>
  );
}
