import { type Box, range } from "../../../games/engine/exact";
import type { Demands } from "../../../games/testing/person";
import { hover, type Player, touch } from "../../../games/testing/players";
import { cheapest } from "../../kit/pushing";
import { bonusOf, CRITTERS, type Critter, type Name, statsOf, TRAITS } from "./critters";
import { COLUMNS, FIELD, FIGHT, GROW, middleOf, REROLL, SELL, SPOTS, STALLS } from "./layout";
import type { Tactics } from "./match";
import { growCost, MOST_TEAM, spotFor, spotsOf, teamOf } from "./shop";

function strength(team: Critter[]): number {
  const total = (stat: "health" | "attack") =>
    team.reduce((sum, one) => sum + statsOf(one)[stat], 0);
  const traits = TRAITS.filter((trait) => bonusOf(team, trait) > 0).length;
  return total("health") * total("attack") * (1 + traits * 0.16);
}

/** The team's spot that `critter` would best take over, if any. */
function replaces({ spots }: Tactics, critter: Critter): number | null {
  const instead = (spot: number) => strength(teamOf(spots.with(spot, critter)));
  const taken = range(FIELD).filter((spot) => spots[spot]);
  const spot = cheapest(taken, (each) => -instead(each));
  return taken.length > 0 && instead(spot) > strength(teamOf(spots)) * 1.02 ? spot : null;
}

function isKept({ spots }: Tactics, name: Name): boolean {
  return teamOf(spots).some((critter) => critter.name === name && critter.stars < 3);
}

function nextTaps(state: Tactics): Box[] {
  const { spots, acorns, teamSize } = state;
  const isShort = teamOf(spots).length < teamSize;
  const benched = range(spots.length).filter((spot) => spot >= FIELD && spots[spot]);
  for (const seat of benched) {
    const critter = spots[seat] as Critter;
    const spot = isShort ? spotFor(spots, critter.name) : replaces(state, critter);
    if (spot !== null) return [SPOTS[seat], SPOTS[spot]];
    if (!isKept(state, critter.name)) return [SPOTS[seat], SELL];
  }
  for (const spot of range(FIELD)) {
    const critter = spots[spot];
    const isMisplaced = critter && statsOf(critter).range > 1 === spot < COLUMNS;
    const better = isMisplaced ? spotFor(spots, critter.name) : spot;
    if (better < COLUMNS !== spot < COLUMNS) return [SPOTS[spot], SPOTS[better]];
  }
  const wantsRoom = teamSize < Math.min(3 + Math.floor(state.round / 1.9), MOST_TEAM);
  if (wantsRoom && acorns >= growCost(state)) return [GROW];
  const stall = state.stalls.findIndex((name) => {
    if (!name || CRITTERS[name].cost > acorns) return false;
    if (isShort || spotsOf(state, name, 1).length === 2) return true;
    if (benched.length === 6) return false;
    const isWorthCopying = isKept(state, name) && spotsOf(state, name, 2).length === 0;
    return isWorthCopying || replaces(state, { name, stars: 1 }) !== null;
  });
  if (stall >= 0) return [STALLS[stall]];
  return !wantsRoom && acorns > 3 ? [REROLL] : [FIGHT];
}

export default (() => {
  let taps: Box[] = [];
  let at = { x: 0, y: 0 };
  return (state) => {
    if (state.phase !== "planning" || state.tick % 8 !== 0) return hover(at.x, at.y);
    if (taps.length === 0) taps = nextTaps(state);
    at = middleOf(taps.shift() as Box);
    return touch(at.x, at.y);
  };
}) satisfies Player<Tactics>;

export const demands: Demands<Tactics> = { choosing: 1.2 };
