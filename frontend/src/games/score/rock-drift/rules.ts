import { cos, length, type Point, range, sin } from "../../engine/exact";
import { award, cue, HEIGHT, type Rules, type State, seconds, WIDTH } from "../../engine/rules";

export const STEER = 0.11;
export const SHOT_SPEED = 12;
export const ROCK_UNIT = 13;
const SHOT_LIFE = 20;
const RELOAD = 10;
const RECOIL = 0.8;
const SHIELD = seconds(2.5);
const MOST_WORTH = 6;

export interface Drifter extends Point {
  across: number;
  down: number;
}

export interface Rock extends Drifter {
  /** From 1 to 3. A cracked rock leaves two of the next size down. */
  size: number;
}

export interface RockMiner extends State {
  ship: Drifter;
  heading: number;
  shots: (Drifter & { life: number })[];
  rocks: Rock[];
  reload: number;
  shield: number;
  streak: number;
  lives: number;
}

export function worth({ streak }: RockMiner): number {
  return Math.min(MOST_WORTH, 1 + streak);
}

function drift(body: Drifter): void {
  body.x = (body.x + body.across + WIDTH) % WIDTH;
  body.y = (body.y + body.down + HEIGHT) % HEIGHT;
}

function rockAt({ dice, tick }: State, { x, y }: Point, size: number): Rock {
  const [angle, pace] = [dice.between(0, 2 * Math.PI), 1.3 - size * 0.25 + tick / 2000];
  return { x, y, size, across: pace * cos(angle), down: pace * sin(angle) };
}

function fire(state: RockMiner): void {
  const { ship } = state;
  const [x, y] = [cos(state.heading), sin(state.heading)];
  state.shots.push({ ...ship, across: x * SHOT_SPEED, down: y * SHOT_SPEED, life: SHOT_LIFE });
  ship.across -= x * RECOIL;
  ship.down -= y * RECOIL;
  state.reload = RELOAD;
  cue(state, "fire", ship.x, ship.y);
}

function rockNear({ rocks }: RockMiner, { x, y }: Point, margin: number): Rock | undefined {
  return rocks.find((rock) => length(rock.x - x, rock.y - y) < rock.size * ROCK_UNIT + margin);
}

function crack(state: RockMiner, rock: Rock): void {
  state.rocks = state.rocks.filter((other) => other !== rock);
  if (rock.size > 1) state.rocks.push(...range(2).map(() => rockAt(state, rock, rock.size - 1)));
  award(state, worth(state), rock.size > 1 ? "crack" : "ore", rock.x, rock.y);
  state.streak += 1;
}

function moveShots(state: RockMiner): void {
  state.shots = state.shots.filter((shot) => {
    drift(shot);
    shot.life -= 1;
    const rock = rockNear(state, shot, 6);
    if (rock) crack(state, rock);
    else if (shot.life === 0) state.streak = 0;
    return !rock && shot.life > 0;
  });
}

function moveShip(state: RockMiner): void {
  const { ship } = state;
  ship.across *= 0.975;
  ship.down *= 0.975;
  drift(ship);
  state.shield -= 1;
  if (state.shield > 0 || !rockNear(state, ship, 7)) return;
  cue(state, "dent", ship.x, ship.y, "Hit");
  state.lives -= 1;
  state.over = state.lives === 0;
  state.shield = SHIELD;
  state.streak = 0;
}

export default {
  init: (start) => ({
    ...start,
    ship: { x: 180, y: 300, across: 0, down: 0 },
    heading: -Math.PI / 2,
    shots: [],
    rocks: [rockAt(start, { x: 180, y: 110 }, 3), rockAt(start, { x: 70, y: 470 }, 3)],
    reload: 0,
    shield: SHIELD,
    streak: 0,
    lives: 3,
  }),

  step(state, input) {
    state.heading += STEER * (Number(input.held("right")) - Number(input.held("left")));
    state.reload -= 1;
    if (input.held("action") && state.reload <= 0) fire(state);
    if (state.rocks.length < 3 + state.tick / 600) {
      const spot = { x: state.dice.whole(0, WIDTH), y: 0 };
      const isFar =
        Math.abs(state.ship.y - HEIGHT / 2) < 150 || Math.abs(state.ship.x - spot.x) > 130;
      if (isFar) state.rocks.push(rockAt(state, spot, 3));
    }
    for (const rock of state.rocks) drift(rock);
    moveShots(state);
    moveShip(state);
  },
} satisfies Rules<RockMiner>;
