import { middleOf } from "../../boards/grid";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { tileGrid, type WordScramble } from "./rules";

export default tapping<WordScramble>(14, ({ tiles, word, picked }) => {
  const next = tiles.findIndex(
    (letter, tile) => letter === word[picked.length] && !picked.includes(tile),
  );
  return next < 0 ? null : middleOf(tileGrid(tiles.length), next);
});

export const demands: Demands<WordScramble> = {
  news: (state) => state.word,
  study: (state) => state.word.length * state.word.length * 0.16,
  choosing: 0.35,
};
