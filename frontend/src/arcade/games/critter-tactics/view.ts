import { inside } from "../../../games/engine/exact";
import type { Pen } from "../../../games/engine/Pen";
import { tune, type View } from "../../../games/engine/view";
import { banner, gauge, hearts } from "../../kit/gauges";
import { paint } from "../../kit/sprite";
import { ACORN, COLORS } from "./art";
import { FRENZY_AT } from "./battle";
import { FAMILIES } from "./critters";
import { critter, fighter, turf } from "./field";
import { FIELD, middleOf, RIVAL_SPOTS, SPOTS } from "./layout";
import { HEARTS, levelOf, type Tactics, WINS_A_LEVEL } from "./match";
import { note, plate, shop, traits } from "./panels";
import { heartsLost, income, PLANNING } from "./rules";
import { teamOf } from "./shop";

function dashboard(pen: Pen, state: Tactics): void {
  hearts(pen, 14, 16, state.hearts, HEARTS);
  pen.text(`Team ${teamOf(state.spots).length} of ${state.teamSize}`, 190, 13, "#fff", {
    size: 14,
  });
  if (state.phase === "planning") {
    const left = 1 - (state.tick - state.phaseAt) / PLANNING;
    gauge(pen, 190, 24, 130, left, left < 0.2 ? "#ff5470" : "#9fe6c8", 3);
  }
  paint(pen, ACORN, { x: 310, y: 16, scale: 1.4 });
  pen.text(`${state.acorns}`, 324, 17, "#ffe27a", { size: 22, align: "left" });
}

function lineUp(pen: Pen, state: Tactics): void {
  const { tick, picked, pointer } = state;
  const isPlanning = state.phase === "planning";
  for (const [spot, box] of SPOTS.entries()) {
    if (spot >= FIELD) plate(pen, box, "#8a6240");
    if (spot === picked) plate(pen, box, "#ffe27acc");
  }
  for (const [spot, rival] of state.rival.entries()) {
    if (rival && isPlanning) critter(pen, rival, middleOf(RIVAL_SPOTS[spot]), tick, true);
  }
  for (const [spot, own] of state.spots.entries()) {
    if (!own || (spot < FIELD && !isPlanning)) continue;
    const isDragged = spot === picked && pointer.isDown && !inside(pointer, SPOTS[spot]);
    critter(pen, own, isDragged ? pointer : middleOf(SPOTS[spot]), tick);
  }
}

function battle(pen: Pen, state: Tactics): void {
  const { phase, tick, phaseAt } = state;
  for (const each of state.fighters) fighter(pen, each, tick);
  pen.box(0, 400, 360, 140, "#14332bb0");
  if (phase === "battle") {
    if (tick - phaseAt > FRENZY_AT) banner(pen, 99, "Frenzy!", "Every blow hits harder", 455);
    return;
  }
  const levelled = state.wins % WINS_A_LEVEL === 0 ? `Level ${levelOf(state)}!` : "Victory!";
  const loss = heartsLost(state) > 1 ? "Routed: two hearts lost" : "Defeat";
  const pay = state.over ? "No hearts left" : `+${income(state)} acorns`;
  banner(pen, 99, phase === "won" ? levelled : loss, pay, 455);
}

const SKILL_EFFECTS = FAMILIES.map((family, index) => {
  return [family, { notes: tune("triangle", 0.04, 330 + index * 55, 660), sparks: COLORS[family] }];
});

export default {
  draw(pen, state) {
    pen.backdrop("#1f4a40", "#14332b");
    turf(pen);
    traits(pen, state);
    note(pen, state);
    shop(pen, state);
    lineUp(pen, state);
    if (state.phase !== "planning") battle(pen, state);
    dashboard(pen, state);
  },
  status: (state) => `Level ${levelOf(state)} · Round ${state.round}`,
  effects: {
    ...Object.fromEntries(SKILL_EFFECTS),
    pay: { notes: tune("sine", 0.04, 880, 1109) },
    place: { notes: tune("triangle", 0.03, 247) },
    refuse: { notes: tune("square", 0.06, 147, 139) },
    merge: { notes: tune("sine", 0.06, 523, 784, 1047, 1568), sparks: "#ffd23f" },
    fight: { notes: tune("square", 0.09, 262, 262, 392) },
    hit: { notes: tune("triangle", 0.015, 175) },
    knockout: { notes: tune("sine", 0.04, 494, 247), sparks: "#ffffff" },
    won: { notes: tune("triangle", 0.1, 392, 523, 659, 784), sparks: "#ffd23f" },
    lost: { notes: tune("triangle", 0.16, 330, 294, 220), shake: true },
  },
} satisfies View<Tactics>;
