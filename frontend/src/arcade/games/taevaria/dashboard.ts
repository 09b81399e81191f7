import { distance, type Point } from "../../../games/engine/exact";
import type { Pen } from "../../../games/engine/Pen";
import { seconds } from "../../../games/engine/rules";
import { banner, gauge } from "../../kit/gauges";
import { INK, paint, type Sprite } from "../../kit/sprite";
import { FLAME, HERB, LOG, ORE, POTION, SCENERY } from "./art";
import { FULL_FUEL, HERBS_A_POTION, oreNeeded, PACK } from "./camp";
import { FIRES, landAt, SIDE, TILE } from "./land";
import { EYE, fullHealth, type Taevaria, xpNeeded } from "./quest";
import { SQUARES } from "./rules";

const SQUARE = 4;

function chart(pen: Pen, state: Taevaria): void {
  pen.box(-3, -3, SQUARES * SQUARE + 6, SQUARES * SQUARE + 6, "#17122ed9", 7);
  for (const [index, isSeen] of state.seen.entries()) {
    if (!isSeen) continue;
    const [x, y] = [index % SQUARES, Math.floor(index / SQUARES)];
    const land = landAt({ x: (x + 0.5) * 3 * TILE, y: (y + 0.5) * 3 * TILE });
    pen.canvas.fillStyle = SCENERY[land].grass;
    pen.canvas.fillRect(x * SQUARE, y * SQUARE, SQUARE, SQUARE);
  }
  const scale = (SQUARES * SQUARE) / (SIDE * TILE);
  const dot = ({ x, y }: Point, color: string): void => {
    pen.disc(x * scale, y * scale, 3.4, INK);
    pen.disc(x * scale, y * scale, 2.4, color);
  };
  for (const fire of FIRES) dot(fire, "#ffb020");
  for (const { lair } of state.foes) if (lair) dot(lair, "#ff3355");
  dot(state, "#fff");
}

function wayToFire(pen: Pen, state: Taevaria): void {
  const [fire] = [...FIRES].sort((one, other) => distance(one, state) - distance(other, state));
  const turn = Math.atan2(fire.y - state.y, fire.x - state.x);
  pen.at({ ...EYE, turn }, () => {
    pen.curve("M62-9l14 9l-14 9z", INK, 3);
    pen.shape("M62-9l14 9l-14 9z", "#ffb020");
  });
}

export function dashboard(pen: Pen, state: Taevaria): void {
  const isCold = state.fuel < seconds(25);
  if (isCold) pen.box(0, 0, 360, 540, `rgb(10 8 40 / ${0.55 - state.fuel / seconds(46)})`);
  if (isCold && state.logs > 0) wayToFire(pen, state);
  pen.box(5, 5, 264, 58, "#17122ec4", 10);
  gauge(pen, 74, 13, 122, state.health / fullHealth(state), "#ff5470", 10);
  gauge(pen, 74, 28, 122, state.xp / xpNeeded(state), "#6ad4ff");
  paint(pen, FLAME, { x: 153, y: 27, scale: 0.65 });
  const warmth = isCold && state.tick % 16 < 8 ? "#ff3355" : "#ffb020";
  gauge(pen, 213, 13, 94, state.fuel / FULL_FUEL, warmth, 10);
  pen.text(`${Math.ceil(state.fuel / seconds(1))} s of fire`, 213, 32, "#ffd9a0", { size: 11 });
  const pack: [Sprite, string][] = [
    [LOG, `${state.logs}/${PACK.logs}`],
    [ORE, `${state.ore}/${oreNeeded(state)}`],
    [HERB, `${state.herbs}/${HERBS_A_POTION}`],
    [POTION, `${state.potions}`],
  ];
  for (const [index, [sprite, count]] of pack.entries()) {
    paint(pen, sprite, { x: 26 + index * 64, y: 50, scale: 0.75 });
    pen.text(count, 40 + index * 64, 51, "#fff", { size: 13, align: "left" });
  }
  pen.at({ x: 277, y: 8 }, () => chart(pen, state));
  banner(pen, state.news.at + 70 - state.tick, state.news.title, state.news.detail, 140);
}
