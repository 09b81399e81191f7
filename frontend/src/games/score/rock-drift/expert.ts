import { angleOf, distance, wrapped } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import { ROCK_UNIT, type Rock, type RockMiner, SHOT_SPEED, STEER } from "./rules";

function turnTo({ ship, heading }: RockMiner, rock: Rock): number {
  const ticks = distance(ship, rock) / SHOT_SPEED;
  const [x, y] = [rock.x + rock.across * ticks - ship.x, rock.y + rock.down * ticks - ship.y];
  return wrapped(angleOf(x, y) - heading);
}

export default (() => (state) => {
  const effort = (rock: Rock) => distance(state.ship, rock) + Math.abs(turnTo(state, rock)) * 35;
  const [rock] = [...state.rocks].sort((one, other) => effort(one) - effort(other));
  if (!rock) return rest;
  const [turn, gap] = [turnTo(state, rock), distance(state.ship, rock)];
  const isSure = Math.abs(turn) * gap < rock.size * ROCK_UNIT && gap < 240;
  const steering = Math.abs(turn) > STEER / 2 && (turn < 0 ? "left" : "right");
  return hold(steering, isSure && state.shots.length === 0 && "action");
}) satisfies Player<RockMiner>;

export const demands: Demands<RockMiner> = { news: (state) => state.score };
