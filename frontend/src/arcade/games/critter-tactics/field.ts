/** Draws the field and the critters on it. */

import { mix, type Point, range } from "../../../games/engine/exact";
import type { Pen } from "../../../games/engine/Pen";
import { gauge } from "../../kit/gauges";
import { INK, paint } from "../../kit/sprite";
import { COLORS, PORTRAITS, STAR } from "./art";
import { STEP } from "./battle";
import { CRITTERS, type Critter } from "./critters";
import { COLUMNS, cellBox, middleOf, ROWS } from "./layout";
import type { Fighter } from "./match";

const STRIKE = 7;

export function turf(pen: Pen): void {
  pen.box(78, 33, 281, 276, "#5b3d26", 8);
  for (const row of range(ROWS)) {
    const shades = row < ROWS / 2 ? ["#efcf9f", "#e7c38f"] : ["#b9e493", "#abdb84"];
    for (const column of range(COLUMNS)) {
      const { x, y, width, height } = cellBox(column, row);
      pen.box(x, y, width, height, shades[(row + column) % 2]);
    }
  }
}

export function critter(
  pen: Pen,
  { name, stars }: Critter,
  at: Point,
  tick: number,
  isRival = false,
) {
  const { x, y } = at;
  pen.oval(x, y + 16, 18, 5, isRival ? "#d9364f77" : "#2456c455");
  const breath = Math.sin(tick / 6 + name.length);
  paint(pen, PORTRAITS[name], { x, y: y + breath, scale: 0.8 + stars * 0.11, mirror: isRival });
  for (const star of range(stars > 1 ? stars : 0)) {
    pen.at({ x: x + (star - (stars - 1) / 2) * 11, y: y + 17 }, () => {
      pen.curve(STAR, INK, 2.5);
      pen.shape(STAR, "#ffd23f");
    });
  }
}

function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function fighter(pen: Pen, each: Fighter, tick: number): void {
  const { deed, range: reach } = each;
  const home = middleOf(cellBox(each.column, each.row));
  const other = middleOf(cellBox(deed.other.column, deed.other.row));
  const since = tick - deed.at;
  const isStriking = deed.kind !== "step" && since < STRIKE;
  let away = deed.kind === "step" ? Math.max(0, 1 - since / STEP) : 0;
  if (isStriking && reach === 1) away = 0.4 * (1 - since / STRIKE);
  const { x, y } = between(home, other, away);
  const { family, skill } = CRITTERS[each.name];

  critter(pen, each, { x, y }, tick, each.isRival);
  if (each.shield > 0) pen.ring(x, y, 22, "#fff", 2.5);
  if (tick < each.dazedUntil) pen.ring(x, y - 14, 9, "#ffd23f", 3, tick / 2, tick / 2 + 4);
  gauge(pen, x, y - 23, 36, each.health / each.fullHealth, each.isRival ? "#ff5470" : "#4be38a", 3);
  gauge(pen, x, y - 19, 36, each.energy / 100, "#6ad4ff", 1.5);
  if (isStriking && reach > 1) {
    const shot = between(home, other, since / (STRIKE - 1));
    pen.disc(shot.x, shot.y, 5.5, INK);
    pen.disc(shot.x, shot.y, 4, COLORS[family]);
  }
  if (deed.kind !== "skill" || since > 14) return;
  pen.at({ x, y, opacity: 1.5 - since / 10 }, () => {
    pen.ring(0, 0, 18 + since * 2, COLORS[family], 4);
    pen.text(skill.toUpperCase(), 0, -since, COLORS[family], { size: 12, outline: INK });
  });
}
