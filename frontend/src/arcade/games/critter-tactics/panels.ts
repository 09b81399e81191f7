/** Draws the shop, the traits, and the note that explains whatever is pointed at. */

import { type Box, inside } from "../../../games/engine/exact";
import type { Pen } from "../../../games/engine/Pen";
import { INK, paint } from "../../kit/sprite";
import { ACORN, COLORS, PORTRAITS, ROLE_MARKS } from "./art";
import {
  BONUSES,
  CRITTERS,
  type Critter,
  countOf,
  type Role,
  SKILLS,
  statsOf,
  TRAITS,
  worth,
} from "./critters";
import {
  FIGHT,
  GROW,
  middleOf,
  REROLL,
  RIVAL_SPOTS,
  SELL,
  SPOTS,
  STALLS,
  TRAIT_TAGS,
} from "./layout";
import type { Tactics } from "./match";
import { mightIn } from "./rivals";
import { growCost, MOST_TEAM, REROLL_COST, spotsOf, teamOf } from "./shop";

export function plate(pen: Pen, { x, y, width, height }: Box, color: string): void {
  pen.box(x, y, width, height, color, 8);
}

function button(pen: Pen, box: Box, label: string, color: string, acorns?: number): void {
  const { x, y } = middleOf(box);
  plate(pen, box, color);
  if (acorns === undefined) {
    pen.text(label, x, y, INK, { size: 17 });
    return;
  }
  pen.text(label, x, y - 9, INK, { size: 14 });
  paint(pen, ACORN, { x: x - 9, y: y + 10 });
  pen.text(`${acorns}`, x + 1, y + 11, INK, { size: 14, align: "left" });
}

export function traits(pen: Pen, state: Tactics): void {
  const team = teamOf(state.spots);
  for (const [index, trait] of TRAITS.entries()) {
    const [tag, count] = [TRAIT_TAGS[index], countOf(team, trait)];
    const ink = count >= 2 ? INK : COLORS[trait];
    pen.at({ opacity: count ? 1 : 0.5 }, () => {
      plate(pen, tag, count >= 2 ? COLORS[trait] : "#ffffff14");
      pen.at({ x: tag.x + 9, y: tag.y + 12, scale: 0.85 }, () => {
        if (trait in ROLE_MARKS) pen.shape(ROLE_MARKS[trait as Role], ink);
        else pen.disc(0, 0, 4, ink);
      });
      pen.text(trait, tag.x + 17, tag.y + 13, ink, { size: 11, align: "left" });
      if (count) pen.text(`${count}`, tag.x + 67, tag.y + 13, ink, { size: 12 });
    });
  }
}

function stall(pen: Pen, state: Tactics, index: number): void {
  const [box, name] = [STALLS[index], state.stalls[index]];
  plate(pen, box, "#00000033");
  if (!name) return;
  const { family, role, cost } = CRITTERS[name];
  const twins = spotsOf(state, name, 1).length;
  pen.at({ x: box.x, y: box.y, opacity: cost > state.acorns ? 0.5 : 1 }, () => {
    pen.box(0, 0, box.width, box.height, COLORS[family], 8);
    pen.box(2, 2, box.width - 4, 54, twins === 2 ? "#ffe98a" : "#f4e6cc", 6);
    paint(pen, PORTRAITS[name], { x: 36, y: 35 });
    paint(pen, ACORN, { x: 9, y: 11, scale: 0.8 });
    pen.text(`${cost}`, 20, 11, INK, { size: 12 });
    if (twins)
      pen.text(twins === 2 ? "Merge!" : "Pair", 64, 9, "#b3264a", { size: 10, align: "right" });
    pen.text(name, 34, 64, INK, { size: 12 });
    pen.text(`${family} ${role}`, 34, 76, INK, { size: 9 });
  });
}

export function shop(pen: Pen, state: Tactics): void {
  for (const index of STALLS.keys()) stall(pen, state, index);
  const picked = state.spots[state.picked ?? -1];
  button(pen, SELL, "Sell", picked ? "#ff9aa8" : "#7f9890", picked ? worth(picked) : undefined);
  button(pen, REROLL, "New stock", "#f4e6cc", REROLL_COST);
  if (state.teamSize === MOST_TEAM) button(pen, GROW, "Full size", "#7f9890");
  else button(pen, GROW, "Bigger team", "#f4e6cc", growCost(state));
  button(pen, FIGHT, "Fight!", "#ffc933");
}

function describe(critter: Critter, might = 1): [string, string] {
  const { family, role, skill } = CRITTERS[critter.name];
  const { health, attack } = statsOf(critter);
  const figures = `${Math.round(health * might)} health · ${Math.round(attack * might)} attack`;
  return [`${critter.name} · ${family} ${role}`, `${figures} · ${SKILLS[skill]}`];
}

function noteFor(state: Tactics): [string, string] {
  const under = (boxes: Box[]) => boxes.findIndex((box) => inside(state.pointer, box));
  const trait = TRAITS[under(TRAIT_TAGS)];
  if (trait) {
    const { gives, sizes } = BONUSES[trait];
    return [`${trait}: ${gives}`, `${sizes[0]}% with two different ones, ${sizes[1]}% with four`];
  }
  if (state.phase !== "planning") return ["They fight by themselves", "A full blue bar is a skill"];
  const own = state.spots[state.picked ?? under(SPOTS)];
  const rival = state.rival[under(RIVAL_SPOTS)];
  const offered = under(STALLS) >= 0 && (state.stalls[under(STALLS)] ?? state.bought);
  if (own) return describe(own);
  if (rival) return describe(rival, mightIn(state.round));
  if (offered) return describe({ name: offered, stars: 1 });
  if (teamOf(state.spots).length === 0)
    return ["Tap a card to buy a critter", "Your rival waits above"];
  return ["Three of a kind merge", "Drag to place. Tap a critter or a trait to read about it"];
}

export function note(pen: Pen, state: Tactics): void {
  const [title, detail] = noteFor(state);
  pen.text(title, 180, 321, "#ffe27a", { size: 14 });
  pen.text(detail, 180, 339, "#fff", { size: 11 });
}
