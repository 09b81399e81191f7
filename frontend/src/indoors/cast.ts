/** Who is drawn where, doing what. Pure: the 3D room and Lite's dance floor both follow it. */
import { type Avatar, avatarFromSeed } from "../avatar/options";
import type { Schemas } from "../shell";
import { seededRandom } from "../shell/random";
import { MOVE_IDS, type Move, regularKey } from "./dances";
import { type Floor, nearest, STEP } from "./plans/Floor";
import {
  bearing,
  distance,
  findFixture,
  type Plan,
  type Point,
  type Spot,
  seatsOf,
} from "./plans/plan";

type Occupant = Schemas["Occupant"];

export interface Regular {
  id: string;
  name: string;
  title: string;
}

export interface Company {
  myId: string;
  people: readonly Occupant[];
  regulars: readonly Regular[];
  now: number;
}

export interface Role {
  id: string;
  kind: "me" | "player" | "regular" | "crowd";
  name: string;
  avatar: Avatar;
  spot: Spot;
  act: "stand" | "talk" | "sit" | "mix" | Move;
  holding?: string | null;
  /** The skill of their job, while they are at work. */
  uniform?: string | null;
}

/** The crowd makes way as players join the dance. */
const FULL_FLOOR = 12;
const PERSONAL_SPACE = 0.9;
const UNDERFOOT = 0.1;
/** The crowd keeps this far from the middle, where the camera circles the player. */
const CLEARING = 1.9;

export function isSeated({ seat, seated_until }: Occupant["pose"], now: number): boolean {
  return seat !== null && now < seated_until;
}

/** Whoever chose a track last. */
export function djOf(people: readonly Occupant[]): Occupant | undefined {
  const djs = people.filter(({ pose }) => pose.track);
  return djs.sort((one, other) => other.pose.track_at - one.pose.track_at)[0];
}

class Casting {
  readonly roles = new Map<string, Role>();

  constructor(private readonly floor: Floor) {}

  add(role: Role): void {
    this.roles.set(role.id, role);
  }

  /** The nearest point that crowds nobody, or in a packed room, that nobody stands on. */
  freeNear(wish: Point, gaps = [PERSONAL_SPACE, UNDERFOOT]): Point {
    const taken = [...this.roles.values()].map((role) => role.spot);
    for (const gap of gaps) {
      const free = this.floor.points.filter((point) =>
        taken.every((spot) => distance(spot, point) > gap),
      );
      if (free.length) return nearest(free, wish);
    }
    return wish;
  }

  /** The same for a person every time, so that people keep their places as others come and go. */
  haunt(id: string): Point {
    const { open } = this.floor;
    return this.freeNear(open[Math.floor(seededRandom(id)() * open.length)] ?? this.floor.door);
  }

  /** Put a second person next to the first, and turn the two to face each other. */
  pair(first: Role, second: Omit<Role, "spot">): void {
    const at = this.freeNear({ x: first.spot.x + 1, z: first.spot.z });
    first.spot = { ...first.spot, turn: bearing(first.spot, at) };
    this.add({ ...second, spot: { ...at, turn: bearing(at, first.spot) } });
  }
}

function asPlayer({ id, name, avatar, pose }: Occupant, myId: string): Omit<Role, "spot"> {
  const act = (pose.move as Move | null) ?? "stand";
  const kind = id === myId ? "me" : "player";
  const { holding, uniform } = pose;
  return { id, kind, name, avatar: avatar ?? avatarFromSeed(id), act, holding, uniform };
}

function asNpc({ id, name }: Pick<Regular, "id" | "name">, act: Role["act"]): Omit<Role, "spot"> {
  return { id, kind: name ? "regular" : "crowd", name, avatar: avatarFromSeed(id), act };
}

function castDancers(casting: Casting, middle: Point, { myId, people, regulars }: Company): void {
  const dancers = people.filter(({ pose }) => pose.move);
  dancers.sort((one, other) => Number(other.id === myId) - Number(one.id === myId));
  const chooses = (one: Occupant, other: Occupant): boolean =>
    one.pose.partner === other.id && (other.pose.partner ?? one.id) === one.id;

  for (const dancer of dancers) {
    if (casting.roles.has(dancer.id)) continue;
    const role = { ...asPlayer(dancer, myId), spot: { ...casting.freeNear(middle), turn: 0 } };
    casting.add(role);
    const player = dancers.find((other) => chooses(dancer, other) || chooses(other, dancer));
    const regular = regulars.find((_, index) => regularKey(index) === dancer.pose.partner);
    const partner = player ? asPlayer(player, myId) : regular && asNpc(regular, role.act);
    if (partner && !casting.roles.has(partner.id)) casting.pair(role, partner);
  }

  for (let index = dancers.length; index < FULL_FLOOR; index += 1) {
    const [angle, radius] = [index * 2.4, CLEARING + (index % 3) * 0.3];
    const at = casting.freeNear({
      x: middle.x + radius * Math.sin(angle),
      z: middle.z + radius * Math.cos(angle),
    });
    const extra = asNpc({ id: `crowd ${index}`, name: "" }, MOVE_IDS[index % MOVE_IDS.length]);
    casting.add({ ...extra, spot: { ...at, turn: bearing(at, middle) } });
  }
}

export function cast(plan: Plan, floor: Floor, company: Company): Role[] {
  const { myId, people, regulars, now } = company;
  const casting = new Casting(floor);
  const [danceFloor, deck] = [findFixture(plan, "dance_floor"), findFixture(plan, "dj_deck")];
  if (danceFloor) castDancers(casting, danceFloor, company);

  const seats = seatsOf(plan);
  const idle = regulars.filter(({ id }) => !casting.roles.has(id));
  idle.forEach((regular, index) => {
    const first = index === 1 && casting.roles.get(idle[0].id);
    const act = index < 2 && idle.length > 1 ? "talk" : "stand";
    const role = {
      ...asNpc(regular, act),
      uniform: regular === regulars.at(-1) ? plan.staff : null,
    };
    if (first) casting.pair(first, role);
    else casting.add({ ...role, spot: { ...casting.haunt(regular.id), turn: 0 } });
  });

  for (const person of people.filter(({ id }) => !casting.roles.has(id))) {
    const role = asPlayer(person, myId);
    const seat = isSeated(person.pose, now) && seats[person.pose.seat ?? 0];
    const { at } = person.pose;
    if (seat) casting.add({ ...role, act: "sit", spot: seat });
    else if (deck && !at && person === djOf(people))
      casting.add({ ...role, act: "mix", spot: { ...deck, z: deck.z - 0.75 } });
    else {
      const stands = at
        ? casting.freeNear({ x: at.x * STEP, z: at.z * STEP }, [UNDERFOOT])
        : casting.haunt(person.id);
      casting.add({ ...role, spot: { ...stands, turn: 0 } });
    }
  }
  return [...casting.roles.values()];
}
