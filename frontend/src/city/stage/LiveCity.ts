import { batch, effect, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import {
  type Camera,
  type Intersection,
  type Object3D,
  type Raycaster,
  Scene,
  Vector3,
} from "three";
import { openSheet } from "../../shell";
import { openDialogs } from "../../shell/ui/modals";
import { lotAt } from "../../town/layout";
import { middleOf } from "../../town/lot";
import { radiusOf, type Spot, spotOf } from "../../town/spiral";
import type { Look, Model } from "../buildings/model";
import { Ground } from "../ground/Ground";
import { Site } from "../ground/Site";
import type { Anchor, City, Frame, PinOptions, Undo } from "../layer";
import { Sky } from "../sky/Sky";
import type { Weather } from "../sky/weather";
import { dispose } from "./dispose";
import { lotAlong } from "./picking";
import type { Stage } from "./Stage";

const CLOSE_UP = 9;

/** One round's town on the stage, and all that its layers have added. `City` explains each part. */
export class LiveCity implements City {
  readonly scene = new Scene();
  readonly tiles = signal(0);
  readonly isBuildingSite = signal(false);
  readonly site: Site;
  readonly ground: Ground;
  readonly sky: Sky;
  readonly frameHooks = new Set<(frame: Frame) => void>();
  readonly builtHooks = new Set<() => void>();
  private readonly tappables = new Map<Object3D, (hit: Intersection) => void>();
  private readonly undos = new Set<Undo>();
  private readonly placeTappers = new Set<object>();
  private hasLeft = false;

  constructor(
    private readonly stage: Stage,
    readonly round: number,
    readonly weather: Weather,
  ) {
    this.site = new Site(round);
    this.ground = new Ground(this.site, stage.groundMaterials);
    this.sky = new Sky(this.look(0), weather);
    this.scene.fog = this.sky.fog;
    this.scene.add(this.ground.group);
    this.add(this.sky.group);
  }

  get camera() {
    return this.stage.rig.camera;
  }

  get renderer() {
    return this.stage.renderer;
  }

  get focus() {
    return this.stage.rig.focus;
  }

  get material() {
    return this.stage.material;
  }

  /** False in a hidden tab, behind a sheet, and while another scene is shown. */
  get isInSight(): boolean {
    return (
      !document.hidden && openDialogs.peek().length === 0 && this.stage.sceneOnShow === this.scene
    );
  }

  grow(tiles: number, isBuildingSite: boolean): void {
    if (tiles === this.site.tiles && isBuildingSite === this.site.isBuildingSite) return;
    Object.assign(this.site, { tiles, isBuildingSite });
    this.stage.rig.townRadius = radiusOf(tiles);
    this.ground.refresh();
    batch(() => {
      this.tiles.value = tiles;
      this.isBuildingSite.value = isBuildingSite;
    });
  }

  tap(raycaster: Raycaster): void {
    const shown = [...this.tappables].filter(([object]) => object.visible);
    const hits = shown.flatMap(([object, tapped]) =>
      raycaster.intersectObject(object).map((hit) => ({ hit, tapped })),
    );
    const [nearest] = hits.sort((a, b) => a.hit.distance - b.hit.distance);
    if (nearest) {
      nearest.tapped(nearest.hit);
    } else if (!this.stage.isLent.peek() || this.placeTappers.size > 0) {
      const { site, ground } = this;
      const lot = lotAlong(raycaster.ray, site.lotOn.bind(site), ground.heightOf.bind(ground));
      if (lot) openSheet("place", { tile: lot.tile });
    }
  }

  leave(): void {
    this.hasLeft = true;
    for (const undo of [...this.undos].reverse()) undo();
    this.ground.dispose();
    this.sky.dispose();
  }

  look(seed: number): Look {
    return this.site.look(seed);
  }

  topOf(tile: number): Vector3 {
    const lot = lotAt(this.round, tile);
    const { x, z } = middleOf(lot);
    return new Vector3(x, this.ground.heightOf(lot), z);
  }

  onLeave(undo: Undo): Undo {
    const once = () => {
      if (!this.undos.delete(once)) return;
      undo();
      this.redraw();
    };
    this.undos.add(once);
    this.redraw();
    // A layer that waited for a download may come back to a town that has gone.
    if (this.hasLeft) once();
    return once;
  }

  add(object: Object3D): Undo {
    this.scene.add(object);
    return this.onLeave(() => dispose(object, this.material));
  }

  onFrame(hook: (frame: Frame) => void): Undo {
    return this.join(this.frameHooks, hook);
  }

  onBuilt(hook: () => void): Undo {
    return this.join(this.builtHooks, hook);
  }

  watch(run: () => Undo | undefined): Undo {
    return this.onLeave(effect(run));
  }

  onTap(object: Object3D, tapped: (hit: Intersection) => void): Undo {
    this.tappables.set(object, tapped);
    return this.onLeave(() => this.tappables.delete(object));
  }

  pin(content: ComponentChild, anchor: Anchor, options?: PinOptions): Undo {
    if (typeof anchor !== "number")
      return this.onLeave(this.stage.pins.add(content, anchor, options));
    const at = this.topOf(anchor);
    const undos = [this.pin(content, at, options), this.onBuilt(() => at.copy(this.topOf(anchor)))];
    return () => {
      for (const undo of undos) undo();
    };
  }

  replaceLot(tile: number, model: Model): Undo {
    const anchor = lotAt(this.round, tile).tile;
    this.site.replacements.set(anchor, model);
    this.ground.rebuildAt(anchor);
    return this.onLeave(() => {
      if (this.site.replacements.get(anchor) === model) this.site.replacements.delete(anchor);
      this.ground.rebuildAt(anchor);
    });
  }

  flyTo(where: number | Spot, distance = CLOSE_UP, front?: number): void {
    const spot = typeof where === "number" ? spotOf(where) : where;
    const subject = this.site.lotOn({ x: Math.round(spot.x), z: Math.round(spot.z) });
    const skyline = (other: Spot) => {
      const lot = this.site.lotOn(other);
      return lot && lot.tile !== subject?.tile ? this.ground.heightOf(lot) : 0;
    };
    this.stage.rig.flyTo(spot, distance, skyline, front);
  }

  takeCamera(): Undo {
    return this.onLeave(this.stage.lend({ scene: this.scene, camera: this.camera }));
  }

  allowPlaceTaps(): Undo {
    return this.join(this.placeTappers, {});
  }

  show(scene: Scene, camera: Camera): Undo {
    return this.onLeave(this.stage.lend({ scene, camera }));
  }

  pause(): Undo {
    return this.join(this.stage.pauses, {});
  }

  redraw(): void {
    this.stage.isDirty = true;
  }

  private join<Member>(members: Set<Member>, member: Member): Undo {
    members.add(member);
    return this.onLeave(() => members.delete(member));
  }
}
