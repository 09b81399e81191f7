import {
  AdditiveBlending,
  CircleGeometry,
  ConeGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
} from "three";
import { cycle, spread } from "../../city/kit/arrange";
import { Kit } from "../../city/kit/Kit";
import { shade } from "../../city/kit/paints";
import { beam, lathe, type Pair } from "../../city/kit/shapes";
import type { Plan, Point } from "../plans/plan";
import { Copies } from "./Copies";

const COLOURS = [0xff3d9a, 0x28c4e0, 0xffc93c, 0x8a5cff];
const TILES = spread(7, 4.28);
const SPOTS = 60;
const BALL_Y = 3.9;

const light = (opacity: number, color = 0xffffff): MeshBasicMaterial =>
  new MeshBasicMaterial({
    color,
    opacity,
    transparent: true,
    blending: AdditiveBlending,
    depthWrite: false,
  });

function mirrorBall(): Mesh {
  const kit = new Kit();
  const rim = (ring: number): Pair => [
    0.36 * Math.sin((ring * Math.PI) / 8),
    -0.36 * Math.cos((ring * Math.PI) / 8),
  ];
  for (let ring = 0; ring < 8; ring += 1) {
    const mirrors = [0, 1, 2].map((index) => cycle([0xffffff, 0x8f9bd0, 0xcfd8f5], index + ring));
    lathe(kit, [0, 0, 0], [rim(ring), rim(ring + 1)], 15, ...mirrors);
  }
  beam(kit, [0, 0.3, 0], [0, 1.2, 0], 0.03, 0x8f9bd0);
  return new Mesh(kit.geometry(), new MeshBasicMaterial({ vertexColors: true }));
}

/** The lit floor, the mirror ball with its spots, and two sweeping beams. */
export class ClubLights extends Group {
  private readonly tiles = new Copies(
    new PlaneGeometry(0.67, 0.67).rotateX(-Math.PI / 2),
    new MeshBasicMaterial(),
    TILES.length ** 2,
  );
  private readonly spots = new Copies(
    new CircleGeometry(0.09, 8).rotateX(-Math.PI / 2),
    light(0.5),
    SPOTS,
  );
  private readonly ball = mirrorBall();
  private readonly beams = COLOURS.slice(0, 2).map(
    (colour) =>
      new Mesh(new ConeGeometry(0.9, 4, 14, 1, true).translate(0, -2, 0), light(0.14, colour)),
  );

  constructor(
    private readonly plan: Plan,
    middle: Point,
  ) {
    super();
    this.position.set(middle.x, 0, middle.z);
    for (const part of [this.ball, ...this.beams]) part.position.y = BALL_Y;
    this.add(this.tiles, this.spots, this.ball, ...this.beams);
  }

  update(beat: number): void {
    this.tiles.count = 0;
    TILES.forEach((x, column) => {
      TILES.forEach((z, row) => {
        // Rings run outwards one step a beat: two changes a second, under the limit for flashing.
        const ring = Math.abs(column - 3) + Math.abs(row - 3) + 7 * Math.floor(beat);
        const colour = shade(cycle(COLOURS, ring), ring % 2 ? 0.16 : 0.8 - 0.35 * (beat % 1));
        this.tiles.put({ x, y: 0.02, z }, { colour });
      });
    });
    const turned = beat * 0.15;
    this.ball.rotation.y = turned;
    this.beams.forEach((each, index) => {
      each.rotation.set(0.42, beat * (index ? 0.4 : -0.3) + index * 2, 0, "YXZ");
    });
    this.spots.count = 0;
    const [across, deep] = this.plan.size;
    for (let spot = 0; spot < SPOTS; spot += 1) {
      const [radius, angle] = [Math.sqrt(spot) * 0.85, spot * 2.4 + turned];
      const [x, z] = [radius * Math.sin(angle), radius * Math.cos(angle)];
      const isInside =
        Math.abs(x + this.position.x) < across / 2 && Math.abs(z + this.position.z) < deep / 2;
      if (isInside) this.spots.put({ x, y: 0.03, z });
    }
  }
}
