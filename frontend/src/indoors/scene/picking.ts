import { Box3, Plane, type Ray, Vector3 } from "three";
import type { Role } from "../cast";
import type { Point } from "../plans/plan";
import type { Thing } from "../things";
import type { RoomScene } from "./RoomScene";

export type Picked = { thing: Thing } | { role: Role } | { point: Point };

/** Room above a thing for the sign that floats over it. */
const SIGN_METRES = 0.7;
const GROUND = new Plane(new Vector3(0, 1, 0));

function standingBox({ x, z }: Point, size: Point, height: number): Box3 {
  return new Box3().setFromCenterAndSize(
    new Vector3(x, height / 2, z),
    new Vector3(size.x, height, size.z),
  );
}

/** The nearest usable thing or named person along a ray, or else the floor. */
export function pick(scene: RoomScene, ray: Ray): Picked | undefined {
  const things = scene.props.things.map((thing) => {
    const { fixture } = thing;
    const height = fixture.size[1] + (fixture.seats || fixture.flat ? 0 : SIGN_METRES);
    return { picked: { thing }, box: standingBox(fixture, fixture.footprint, height) };
  });
  const people = [...scene.actors.values()]
    .filter(({ role }) => role.kind === "player" || role.kind === "regular")
    .map(({ role, figure }) => ({
      picked: { role },
      box: standingBox(figure.position, { x: 0.6, z: 0.6 }, 2),
    }));
  const hits = [...things, ...people].flatMap(({ picked, box }) => {
    const at = ray.intersectBox(box, new Vector3());
    return at ? [{ picked, away: at.distanceTo(ray.origin) }] : [];
  });
  const [first] = hits.sort((one, other) => one.away - other.away);
  const point = ray.intersectPlane(GROUND, new Vector3());
  return first?.picked ?? (point ? { point } : undefined);
}
