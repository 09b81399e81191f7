import {
  CircleGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import type { Schemas } from "../../shell";
import type { Thing } from "../things";
import type { Actor } from "./Actor";
import { Copies } from "./Copies";

const MOST_PEOPLE = 128;
const NOTES = 36;
const SHOWER_SECONDS = 3.5;
const LEVEL = -Math.PI / 2;

const film = (color: number, opacity: number): MeshBasicMaterial =>
  new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false });

/** The small moving things: shadows, glows, orders in hand and sprayed notes. One draw call each. */
export class Props extends Group {
  menu: readonly Schemas["Dish"][] = [];
  things: readonly Thing[] = [];
  private readonly shadows = new Copies(
    new CircleGeometry(0.32, 12).rotateX(LEVEL),
    film(0, 0.22),
    MOST_PEOPLE,
  );
  private readonly glows = new Copies(
    new RingGeometry(0.88, 1, 32).rotateX(LEVEL),
    film(0xffffff, 0.85),
    40,
  );
  private readonly cups = new Copies(
    new CylinderGeometry(0.06, 0.045, 0.18, 8),
    new MeshLambertMaterial({ color: 0xff5d7a }),
    MOST_PEOPLE,
  );
  private readonly bowls = new Copies(
    new SphereGeometry(0.13, 8, 4).scale(1, 0.5, 1),
    new MeshLambertMaterial({ color: 0xf0a040 }),
    MOST_PEOPLE,
  );
  private readonly notes = new Copies(
    new PlaneGeometry(0.24, 0.12),
    new MeshBasicMaterial({ color: 0x3df0b0, side: DoubleSide }),
    NOTES * 6,
  );
  private showers: { on: Actor; since: number }[] = [];

  constructor() {
    super();
    this.add(this.shadows, this.glows, this.cups, this.bowls, this.notes);
  }

  shower(on: Actor, since: number): void {
    this.showers.push({ on, since });
  }

  update(actors: Iterable<Actor>, seconds: number): void {
    for (const copies of [this.shadows, this.glows, this.cups, this.bowls, this.notes])
      copies.count = 0;
    const pulse = 0.05 * Math.sin(seconds * 3);
    for (const { fixture } of this.things) {
      if (fixture.flat) continue;
      const [x, z] = [fixture.footprint.x, fixture.footprint.z].map(
        (size) => size * 0.55 + 0.25 + pulse,
      );
      this.glows.put(
        { ...fixture, y: 0.035 },
        { scale: { x, y: 1, z }, colour: fixture.seats ? 0xfff3d0 : 0xffc93c },
      );
    }
    for (const actor of actors) this.dress(actor, pulse);
    this.showers = this.showers.filter(({ since }) => seconds - since < SHOWER_SECONDS);
    for (const { on, since } of this.showers) this.flutter(on.figure.position, seconds - since);
  }

  private dress({ figure, role }: Actor, pulse: number): void {
    const { x, z } = figure.position;
    this.shadows.put({ x, y: 0.04, z });
    if (role.kind === "me") {
      const size = 0.55 + pulse;
      this.glows.put({ x, y: 0.05, z }, { scale: { x: size, y: 1, z: size }, colour: 0x7dfcff });
    }
    const dish = this.menu.find(({ id }) => id === role.holding);
    if (dish)
      (dish.course === "drink" ? this.cups : this.bowls).put(figure.rightHand(new Vector3()));
  }

  private flutter(over: Vector3, age: number): void {
    for (let note = 0; note < NOTES; note += 1) {
      const falling = age - note * 0.04;
      const [radius, angle] = [(0.15 + (note % 5) * 0.1) * (1 + falling), note * 2.4 + falling];
      const at = {
        x: over.x + radius * Math.sin(angle),
        y: 2.7 - falling * 1.3,
        z: over.z + radius * Math.cos(angle),
      };
      if (falling > 0 && at.y > 0) this.notes.put(at, { tumble: note + falling * 6 });
    }
  }
}
