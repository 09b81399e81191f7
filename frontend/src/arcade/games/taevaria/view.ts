import { distance } from "../../../games/engine/exact";
import type { Pen } from "../../../games/engine/Pen";
import { tune, type View } from "../../../games/engine/view";
import { drawStick } from "../../kit/drawStick";
import { gauge } from "../../kit/gauges";
import { INK, paint, speckle } from "../../kit/sprite";
import { CHEST, FLAME, FOES, HERB, HERO, LOG, ORE, SCENERY, SWORD } from "./art";
import { FULL_FUEL } from "./camp";
import { dashboard } from "./dashboard";
import { ATTACKS, BREEDS, markOf, markRadius } from "./foes";
import { centreOf, FIRES, LANDS, landAt, SIDE, TILE, TILES } from "./land";
import { EYE, type Foe, ROLL, type Taevaria } from "./quest";
import { WARMTH } from "./rules";
import { isWhirl, reachOf, SWING } from "./sword";

const GOODS = { [TILES.log]: LOG, [TILES.herb]: HERB, [TILES.ore]: ORE, [TILES.chest]: CHEST };

function tilesInSight({ x, y, map }: Taevaria) {
  const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
  const tiles = [];
  for (let down = Math.max(row - 10, 0); down <= Math.min(row + 9, SIDE - 1); down += 1) {
    for (
      let across = Math.max(column - 6, 0);
      across <= Math.min(column + 6, SIDE - 1);
      across += 1
    ) {
      const index = down * SIDE + across;
      const spot = centreOf(index);
      tiles.push({ ...spot, index, tile: map[index], look: SCENERY[landAt(spot)] });
    }
  }
  return tiles;
}

function ground(pen: Pen, state: Taevaria): void {
  const tiles = tilesInSight(state);
  for (const { x, y, look } of tiles) {
    pen.canvas.fillStyle = look.grass;
    pen.canvas.fillRect(x - 16, y - 16, TILE + 1, TILE + 1);
  }
  for (const { x, y, tile, look } of tiles) {
    if (tile === TILES.road) pen.box(x - 21, y - 21, 42, 42, look.road, 12);
    if (tile === TILES.pool) pen.box(x - 20, y - 20, 40, 40, look.pool, 11);
  }
  for (const { x, y, index, tile, look } of tiles) {
    const chance = speckle(index);
    const left = x - 12 + speckle(index + 0.5) * 20;
    if (tile === TILES.tree) paint(pen, look.tree, { x, y, scale: 0.95 + chance * 0.2 });
    else if (GOODS[tile]) paint(pen, GOODS[tile], { x, y: y + Math.sin(state.tick / 7 + index) });
    else if (chance > 0.3) continue;
    else if (tile === TILES.grass) pen.line([left, y - 3, left + 2, y, left + 4, y - 4], look.tuft);
    else pen.oval(left, y + chance * 30 - 5, 4, 1.5, "#ffffff44");
  }
  for (const { x, y } of FIRES.filter((fire) => distance(fire, state) < 400)) {
    pen.glow(x, y, WARMTH * 1.4, "#ffb020");
    pen.ring(x, y + 2, 15, "#7d7590", 6);
    pen.line([x - 9, y + 7, x + 9, y + 1, x, y + 4, x - 9, y + 1, x + 9, y + 7], "#5c3617", 5);
    const scale = 0.6 + (0.7 * state.fuel) / FULL_FUEL + Math.sin(state.tick / 2) * 0.06;
    paint(pen, FLAME, { x, y, scale, mirror: state.tick % 12 < 6 });
  }
}

function warning(pen: Pen, foe: Foe): void {
  if (!foe.attack) return;
  const { x, y } = markOf(foe);
  const radius = markRadius(foe, foe.attack) || 24;
  if (foe.attack === "arrow" || foe.attack === "lunge") {
    pen.line([foe.x, foe.y, foe.aim.x, foe.aim.y], "#ff224466", 4);
  }
  if (foe.attack === "arrow") return;
  pen.ring(x, y, radius, "#ff2244cc", 2);
  pen.disc(x, y, radius * (1 - foe.wait / ATTACKS[foe.attack].warning), "#ff224455");
}

function creature(pen: Pen, state: Taevaria, foe: Foe): void {
  const { x, y, lair, kind } = foe;
  const size = lair ? 30 : 12;
  pen.oval(x, y + size, size, size / 3, "#00000030");
  const hop = foe.attack ? 0 : Math.abs(Math.sin(state.tick / 4 + foe.aim.x)) * 3;
  const pose = { x, y: y - hop, mirror: state.x < x, scale: foe.attack ? 1.2 : 1.1 };
  paint(pen, FOES[kind], pose, state.tick - foe.hitAt < 3 ? "#fff" : undefined);
  if (lair || foe.health < foe.fullHealth) {
    gauge(pen, x, y - size * 2 - 2, size * 2.4, foe.health / foe.fullHealth, "#ff5470");
  }
  pen.text(BREEDS[kind].title ?? "", x, y - 73, "#fff", { size: 14, outline: INK });
}

function hero(pen: Pen, state: Taevaria): void {
  const { x, y, tick, stick, heading, swing } = state;
  const [rolled, swung] = [(tick - state.rolledAt) / ROLL, (tick - swing.at) / (SWING * 0.6)];
  const mirror = (swung < 1 ? swing.way : heading).x < 0;
  const stride = stick.x || stick.y ? Math.sin(tick / 1.7) * 0.13 : 0;
  const turn = rolled < 1 ? rolled * 2 * Math.PI * (mirror ? -1 : 1) : stride;
  pen.oval(x, y + 13, 11, 4, "#00000030");
  paint(
    pen,
    HERO,
    { x, y, turn, mirror, scale: 1.15 },
    tick - state.hurtAt < 4 ? "#ff5470" : undefined,
  );
  if (swung >= 1) {
    if (rolled >= 1) paint(pen, SWORD, { x, y: y + 6, turn: mirror ? -2.3 : -0.85, scale: 0.8 });
    return;
  }
  const sweep = isWhirl(state) ? 2 * Math.PI : 2.6;
  const from = Math.atan2(swing.way.y, swing.way.x) - 1.3;
  const to = from + sweep * Math.min(1, swung + 0.25);
  pen.ring(x, y, reachOf(state) - 10, isWhirl(state) ? "#ffe45eaa" : "#ffffffaa", 12, from, to);
  paint(pen, SWORD, { x, y, turn: to, scale: reachOf(state) / 42 });
}

export default {
  draw(pen, state) {
    pen.backdrop("#17122e");
    pen.at({ x: EYE.x - Math.round(state.x), y: EYE.y - Math.round(state.y) }, () => {
      const foes = state.foes.filter((foe) => distance(foe, state) < 400);
      ground(pen, state);
      for (const foe of foes) warning(pen, foe);
      for (const foe of foes) creature(pen, state, foe);
      hero(pen, state);
      for (const { x, y, dx, dy } of state.missiles) {
        pen.line([x, y, x - dx * 1.5, y - dy * 1.5], "#5a1030", 8);
        pen.line([x, y, x - dx * 1.5, y - dy * 1.5], "#ffcf5e", 4);
      }
    });
    drawStick(pen, state.stick);
    dashboard(pen, state);
  },
  status: ({ level, land }) => `Level ${level} · ${LANDS[land]}`,
  effects: {
    swing: { notes: tune("triangle", 0.015, 880, 587) },
    whoosh: { notes: tune("sine", 0.02, 294, 196) },
    hit: { notes: tune("square", 0.02, 196), sparks: "#ffffff" },
    slam: { notes: tune("sine", 0.06, 98, 65), sparks: "#b08a6a" },
    slay: { notes: tune("triangle", 0.04, 294, 440), sparks: "#6ad4ff" },
    hurt: { notes: tune("sawtooth", 0.05, 175, 131), shake: true },
    gather: { notes: tune("sine", 0.04, 784, 988) },
    chest: { notes: tune("triangle", 0.08, 587, 740, 880, 1175), sparks: "#ffd23f" },
    stoke: { notes: tune("triangle", 0.04, 147, 220), sparks: "#ff9a3c" },
    forge: { notes: tune("square", 0.07, 1568, 1568, 2093), sparks: "#3de0ff" },
    potion: { notes: tune("sine", 0.05, 392, 523, 440, 659), sparks: "#ff8fc7" },
    warning: { notes: tune("sine", 0.2, 440, 349, 440, 349) },
    level: { notes: tune("triangle", 0.1, 294, 440, 587, 740, 880), sparks: "#ffe45e" },
    triumph: { notes: tune("square", 0.13, 294, 294, 440, 587), sparks: "#ffd23f", shake: true },
  },
} satisfies View<Taevaria>;
