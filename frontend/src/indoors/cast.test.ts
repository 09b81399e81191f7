import { expect, it } from "vitest";
import { cast } from "./cast";
import { PLANS } from "./plans";
import { Floor } from "./plans/Floor";
import { bearing, distance, seatsOf } from "./plans/plan";
import { guest } from "./sheet/guest";

const floor = new Floor(PLANS.club);
const regulars = ["kemi", "tunde"].map((id) => ({ id, name: id, title: "" }));

function club(people, now = 0) {
  const roles = cast(PLANS.club, floor, { myId: "ada", people, regulars, now });
  return Object.fromEntries(roles.map((role) => [role.id, role]));
}

const areFaceToFace = ({ spot: one }, { spot: other }) =>
  distance(one, other) < 1.2 &&
  one.turn === bearing(one, other) &&
  other.turn === bearing(other, one);

it("puts the player in the middle, facing whoever picked them", () => {
  const { ada, bayo } = club([
    guest("bayo", { move: "spin", partner: "ada" }),
    guest("ada", { move: "groove" }),
  ]);
  expect(ada.spot).toMatchObject({ x: 0.5, z: 0.5 });
  expect(areFaceToFace(ada, bayo)).toBe(true);
});

it("does not pair someone who picked another, and a regular copies their partner", () => {
  const { ada, bayo, tunde } = club([
    guest("ada", { move: "groove", partner: "bayo" }),
    guest("bayo", { move: "spin", partner: "regular:1" }),
  ]);
  expect([areFaceToFace(ada, bayo), areFaceToFace(bayo, tunde), tunde.act]).toEqual([
    false,
    true,
    "spin",
  ]);
});

it("stands a player up when their time in a seat is over", () => {
  const people = [guest("bayo", { seat: 3, seated_until: 180 })];
  expect(club(people, 179).bayo).toMatchObject({ act: "sit", spot: seatsOf(PLANS.club)[3] });
  expect(club(people, 180).bayo.act).toBe("stand");
});

it("gives fifty dancers a place each, and sends the crowd home", () => {
  const roles = Object.values(
    club(Array.from({ length: 50 }, (_, index) => guest(`p${index}`, { move: "groove" }))),
  );
  expect(new Set(roles.map(({ spot }) => `${spot.x} ${spot.z}`)).size).toBe(52);
  expect(roles.filter(({ kind }) => kind === "crowd")).toEqual([]);
});

it("stands a player where they walked to, but never in a wall or on someone else", () => {
  const at = { x: floor.door.x * 2, z: floor.door.z * 2 };
  const { bayo, chidi, dayo } = club([
    guest("bayo", { at }),
    guest("chidi", { at }),
    guest("dayo", { at: { x: 40, z: -40 } }),
  ]);
  expect(bayo.spot).toMatchObject(floor.door);
  expect(distance(bayo.spot, chidi.spot)).toBe(0.5);
  expect(floor.points).toContainEqual({ x: dayo.spot.x, z: dayo.spot.z });
});

it("keeps a DJ at the deck until they walk off", () => {
  const mixing = { track: "disco", track_at: 1 };
  expect(club([guest("bayo", mixing)]).bayo.act).toBe("mix");
  expect(club([guest("bayo", { ...mixing, at: { x: 0, z: 6 } })]).bayo.act).toBe("stand");
});
