import {
  CircleGeometry,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  Vector3,
} from "three";
import type { Look } from "../buildings/model";
import { drawHorizon } from "../countryside";
import { Kit } from "../kit/Kit";
import { cityUniforms } from "../kit/material";
import { daylightAt } from "./daylight";
import { skyDome } from "./dome";
import { WEATHERS, type Weather } from "./weather";

/** The mountains stand just past the window of tiles, and travel with it. */
const HORIZON = 48;
const LAND = HORIZON * 1.3;
const SHADOW_PIXELS = 2048;
const SUN_DISTANCE = 60;
const EARTH_GLOW = 0xd8c8a8;

/** Everything round the town: its light, sky, haze, bare land and mountains. */
export class Sky {
  readonly group = new Group();
  readonly fog = new Fog(0xffffff);
  /** How far from the focus there are shadows. */
  shadowReach = 0;
  private readonly sun = new DirectionalLight();
  private readonly ambient = new HemisphereLight();
  private readonly dome = skyDome();
  private readonly distance = new Group();
  private readonly mountains = new MeshLambertMaterial({ vertexColors: true, fog: false });

  constructor(
    look: Look,
    private readonly weather: Weather,
  ) {
    const { sun } = this;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
    sun.shadow.normalBias = 0.035;
    sun.shadow.bias = -0.0002;
    sun.shadow.radius = 2.5;
    sun.shadow.camera.far = 2 * SUN_DISTANCE;

    const land = new Mesh(
      new CircleGeometry(LAND, 48).rotateX(-Math.PI / 2).translate(0, -0.012, 0),
      new MeshLambertMaterial({ color: look.palette.grass }),
    );
    land.receiveShadow = true;
    land.renderOrder = 1;
    const kit = new Kit();
    drawHorizon(kit, look, HORIZON);
    // Lowered, so that there is sky above them.
    this.distance.add(land, new Mesh(kit.geometry().scale(1, 0.6, 1), this.mountains));
    this.group.add(sun, sun.target, this.ambient, this.dome.mesh, this.distance);
  }

  /** Returns how dark it is. */
  update(time: number, eye: Vector3, focus: Vector3): number {
    const { gloom, sight } = WEATHERS[this.weather];
    const light = daylightAt(time, gloom);
    const away = eye.distanceTo(focus);
    this.distance.position.copy(focus).setY(0);

    this.sun.color.copy(light.sun);
    this.sun.intensity = light.sunPower;
    this.aimSun(light.bearing, light.elevation, focus, away);
    this.ambient.color.copy(light.ambient);
    this.ambient.groundColor.setHex(EARTH_GLOW).multiply(light.ambient);
    this.ambient.intensity = light.ambientPower;

    this.fog.color.copy(light.haze);
    this.fog.near = away * (0.4 + 0.6 * sight) + 6 * sight;
    this.fog.far = away + 58 * sight;
    const haziness = 1 - 0.4 * sight * sight;
    this.mountains.color.setScalar(1 - haziness);
    this.mountains.emissive
      .copy(light.haze)
      .lerp(light.zenith, 0.25 * sight)
      .multiplyScalar(haziness);

    const { uniforms } = this.dome;
    uniforms.zenith.value.copy(light.zenith).lerp(light.haze, 1 - sight);
    uniforms.haze.value.copy(light.haze);
    uniforms.stars.value = MathUtils.smoothstep(light.night, 0.6, 1) * (1 - gloom) * sight;
    uniforms.dip.value = eye.y / (away + HORIZON);
    cityUniforms.night.value = light.night;
    return light.night;
  }

  dispose(): void {
    this.sun.dispose();
  }

  /** Shadows cover what is near the focus. They move in steps, or their edges would crawl. */
  private aimSun(bearing: number, elevation: number, focus: Vector3, away: number): void {
    const { sun } = this;
    const reach = MathUtils.clamp(Math.ceil(away / 5) * 4 + 4, 8, 20);
    this.shadowReach = reach;
    const view = sun.shadow.camera;
    [view.left, view.right, view.top, view.bottom] = [-reach, reach, reach, -reach];
    view.updateProjectionMatrix();
    const step = (angle: number) => Math.round(angle * 200) / 200;
    sun.target.position.set(Math.round(focus.x / 2) * 2, 0, Math.round(focus.z / 2) * 2);
    const towards = new Vector3().setFromSphericalCoords(
      SUN_DISTANCE,
      Math.PI / 2 - step(elevation),
      step(bearing),
    );
    sun.position.copy(sun.target.position).add(towards);
  }
}
