import { Dices, Hand, Spade } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GameList } from "../../games/hub/GameList";
import { here } from "../../places/here";
import { api, Button, myId, openSheet, Sheet, type Slots, useAction } from "../../shell";

/** Free games against someone in the same place. */
export default function InviteButtons({ id, name }: Slots["player"]): VNode | null {
  const [picking, setPicking] = useState(false);
  const invite = useAction(async (game: string) => {
    const table = await api.post("/api/tables", { body: { game, mode: "online", to: id } });
    setPicking(false);
    openSheet("table", { id: table.id });
  });
  if (!here.value || id === myId.value) return null;
  return (
    <>
      <Button variant="secondary" icon={Hand} onClick={() => invite.run("rock-paper-scissors")}>
        Rock, paper, scissors
      </Button>
      <Button variant="secondary" icon={Dices} onClick={() => invite.run("dice-duel")}>
        Dice duel
      </Button>
      <Button variant="secondary" icon={Spade} onClick={() => setPicking(true)}>
        Invite to a table
      </Button>
      {picking && (
        <Sheet title={`Play ${name}`} wide onClose={() => setPicking(false)}>
          <GameList kinds={["table"]} onPick={(game) => invite.run(game.id)} />
        </Sheet>
      )}
    </>
  );
}
