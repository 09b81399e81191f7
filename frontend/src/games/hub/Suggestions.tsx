import { Gamepad2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, Card, openSheet, useLoad } from "../../shell";
import { type GameInfo, loadCatalog } from "./catalog";
import { GameTile } from "./GameTile";
import css from "./Hub.module.css";

const SHOWN = 3;

interface SuggestionsProps {
  title: string;
  suits: (game: GameInfo) => boolean;
}

/** A few games that suit where the player is or what they are doing, and the way to the rest. */
export function Suggestions({ title, suits }: SuggestionsProps): VNode {
  const games = useLoad(loadCatalog).data?.games.filter(suits) ?? [];
  const all = (
    <Button variant="quiet" size="small" onClick={() => openSheet("games")}>
      All games
    </Button>
  );
  return (
    <Card title={title} icon={Gamepad2} action={all}>
      <div class={css.few}>
        {games.slice(0, SHOWN).map((game) => (
          <GameTile key={game.id} game={game} onPick={({ id }) => openSheet("game", { id })} />
        ))}
      </div>
    </Card>
  );
}
