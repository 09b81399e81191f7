import type { VNode } from "preact";
import type { Schemas } from "../../shell";
import { type GameInfo, pictureOf } from "./catalog";
import css from "./Hub.module.css";
import { MedalMark } from "./MedalMark";

interface GameTileProps {
  game: GameInfo;
  best?: Schemas["PersonalBest"];
  onPick: (game: GameInfo) => void;
}

export function GameTile({ game, best, onPick }: GameTileProps): VNode {
  return (
    <button type="button" class={css.tile} onClick={() => onPick(game)}>
      <img src={pictureOf(game.id)} alt="" loading="lazy" width={180} height={270} />
      <b>{game.name}</b>
      {best?.medal && <MedalMark medal={best.medal} />}
    </button>
  );
}
