import { range } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { hover, type Player, rest, touch } from "../../testing/players";
import { COLUMNS, cluster, type JellyJar, middle } from "./rules";

function merit({ jar, queue }: JellyJar, column: number): number {
  const row = jar[column].length;
  const size = cluster(jar, { column, row }, queue[0]).length;
  if (size >= 3) return 100 + size * 5 + row;
  const buried = row > 0 ? cluster(jar, { column, row: row - 1 }, jar[column][row - 1]).length : 0;
  return size * 10 - row * row * 0.5 - (buried > 1 ? 7 : 0);
}

export default (() => (state) => {
  if (state.falling || state.wait > 0 || state.tick % 4 > 1) return rest;
  const merits = range(COLUMNS).map((column) => merit(state, column));
  const { x } = middle({ column: merits.indexOf(Math.max(...merits)), row: 0 });
  return state.tick % 4 === 0 ? touch(x, 400) : hover(x, 400);
}) satisfies Player<JellyJar>;

export const demands: Demands<JellyJar> = { choosing: 0.7, slips: () => 0.1 };
