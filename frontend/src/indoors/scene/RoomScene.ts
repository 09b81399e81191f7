import { Color, DirectionalLight, Fog, HemisphereLight, Mesh, Scene } from "three";
import { cityMaterial, cityUniforms } from "../../city/kit/material";
import { dispose } from "../../city/stage/dispose";
import type { Role } from "../cast";
import { BEAT_SECONDS } from "../dances";
import { drawFurniture, drawShell } from "../furniture/room";
import type { Floor } from "../plans/Floor";
import { findFixture, type Plan } from "../plans/plan";
import { Actor } from "./Actor";
import { ClubLights } from "./ClubLights";
import { Props } from "./Props";
import { RoomCamera } from "./RoomCamera";

const OPEN_SKY = 0xa9dcf7;
const DUSK = 0x221a4a;

const lookOf = ({ avatar, uniform }: Role): string => JSON.stringify([avatar, uniform]);

/** One room and everyone in it. It knows nothing of the page or the server. */
export class RoomScene extends Scene {
  readonly camera: RoomCamera;
  readonly props = new Props();
  readonly actors = new Map<string, Actor>();
  private readonly sun: DirectionalLight;
  private readonly lights?: ClubLights;

  constructor(
    private readonly plan: Plan,
    private readonly floor: Floor,
  ) {
    super();
    const { dark, walls } = plan;
    this.camera = new RoomCamera(plan);
    this.background =
      walls === undefined ? new Color(OPEN_SKY) : new Color(DUSK).lerp(new Color(walls), 0.025);
    if (walls === undefined) this.fog = new Fog(OPEN_SKY, 24, 55);
    const material = cityMaterial();
    const [shell, furniture] = [drawShell, drawFurniture].map(
      (draw) => new Mesh(draw(plan).geometry(), material),
    );
    shell.receiveShadow = true;
    furniture.castShadow = true;

    this.sun = new DirectionalLight(dark ? 0xffe0f0 : 0xfff0d6, 1.5);
    this.sun.position.set(5, 12, 8);
    this.sun.castShadow = true;
    Object.assign(this.sun.shadow.camera, { left: -10, right: 10, top: 10, bottom: -10, far: 30 });
    // Only furniture casts a true shadow, so the map is drawn once.
    Object.assign(this.sun.shadow, { autoUpdate: false, needsUpdate: true, normalBias: 0.03 });
    this.sun.shadow.mapSize.set(1024, 1024);
    const sky = new HemisphereLight(dark ? 0xdcdcff : 0xf4f6ff, dark ? 0xff9ad0 : 0xffe6cc, 1.9);
    this.add(shell, furniture, this.sun, sky, this.props);

    const danceFloor = findFixture(plan, "dance_floor");
    this.lights = danceFloor && new ClubLights(plan, danceFloor);
    if (this.lights) this.add(this.lights);
  }

  get me(): Actor | undefined {
    return [...this.actors.values()].find(({ role }) => role.kind === "me");
  }

  setCast(roles: readonly Role[]): void {
    const isOpening = !this.me;
    for (const [id, actor] of this.actors) {
      if (roles.some((role) => role.id === id)) continue;
      actor.figure.discard();
      this.actors.delete(id);
    }
    for (const role of roles) {
      const known = this.actors.get(role.id);
      if (known && lookOf(known.role) === lookOf(role)) {
        known.recast(role);
        continue;
      }
      const actor = new Actor(role, this.floor);
      const walksIn = role.kind === "me" || (role.kind === "player" && !isOpening);
      if (known || walksIn) actor.comeFrom(known?.figure.position ?? this.floor.door);
      known?.figure.discard();
      this.actors.set(role.id, actor);
      this.add(actor.figure);
    }
  }

  /** An endless `elapsed` gives a still picture, with everyone already in their place. */
  update(seconds: number, elapsed: number): void {
    cityUniforms.seconds.value = seconds;
    cityUniforms.night.value = this.plan.dark ? 1 : 0.4;
    for (const actor of this.actors.values()) actor.update(seconds, elapsed);
    this.props.update(this.actors.values(), seconds);
    this.lights?.update(seconds / BEAT_SECONDS);
    const { me } = this;
    this.camera.follow(me?.figure.position ?? this.floor.door, me?.isDancing ?? false, elapsed);
  }

  discard(): void {
    this.setCast([]);
    this.sun.dispose();
    dispose(this);
  }
}
