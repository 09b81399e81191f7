import { ArrowLeft } from "lucide-preact";
import type { VNode } from "preact";
import { IconButton, navigate, type PageProps, Row } from "../../shell";
import { GameFrame } from "../../shell/frame/GameFrame";
import { GameList } from "./GameList";
import GamePanel from "./GamePanel";
import css from "./Hub.module.css";

/** `/games`, and `/games/:id` with that game open over it. */
export default function GamesPage({ params: { id } }: PageProps): VNode {
  return (
    <GameFrame>
      <main class={css.page}>
        <Row>
          <IconButton icon={ArrowLeft} label="Back to town" onClick={() => navigate("/")} />
          <h1>Games</h1>
        </Row>
        <GameList kinds={["score", "table"]} onPick={(game) => navigate(`/games/${game.id}`)} />
      </main>
      {id && <GamePanel key={id} id={id} onClose={() => navigate("/games")} />}
    </GameFrame>
  );
}
