import { computed, signal } from "@preact/signals";
import { type Camera, PCFShadowMap, Raycaster, type Scene, Vector2, WebGLRenderer } from "three";
import { reducedMotion, serverTime, signInOpen } from "../../shell";
import { openDialogs } from "../../shell/ui/modals";
import { spotOf } from "../../town/spiral";
import { activeCity } from "../active";
import { riseClock, rising } from "../ground/rising";
import { cityDepthMaterial, cityMaterial, cityUniforms } from "../kit/material";
import type { Undo } from "../layer";
import { timeOfDay } from "../sky/daylight";
import type { Weather } from "../sky/weather";
import { CameraRig } from "./CameraRig";
import { LiveCity } from "./LiveCity";
import { startLayers } from "./layers";
import { Pins } from "./Pins";
import { listenForTaps } from "./picking";
import { Quality } from "./Quality";
import { publishStats } from "./stats";

/** What to show: the live town, or a preview of another. */
export interface Showing {
  round: number;
  tiles: number;
  isBuildingSite: boolean;
  weather: Weather;
  /** A fixed time of day, or null to follow the clock. */
  time: number | null;
  /** Where the camera starts: how far out, and over which tile. */
  distance?: number;
  at?: number;
  keepsStats: boolean;
}

interface View {
  scene: Scene;
  camera: Camera;
}

const FIRST_BUILD_MS = 400;
const LEAST_BUILD_MS = 6;
/** After a longer gap, things carry on from where they were rather than jump. */
const LONGEST_STEP_SECONDS = 0.5;
/** How often a still picture, or a kept shadow, catches up with the sun. */
const STILL_REFRESH_MS = 10_000;

/** The canvas and its loop, which outlast each hour's town. */
export class Stage {
  readonly renderer: WebGLRenderer;
  readonly rig: CameraRig;
  readonly pins: Pins;
  readonly quality = new Quality();
  readonly material = cityMaterial();
  readonly groundMaterials = {
    material: rising(cityMaterial()),
    depthMaterial: rising(cityDepthMaterial()),
  };
  readonly pauses = new Set<object>();
  private readonly loans = signal<View[]>([]);
  /** True while a layer has the camera or shows its own scene. */
  readonly isLent = computed(() => this.loans.value.length > 0);
  isDirty = true;
  private town: { city: LiveCity; showing: Showing } | null = null;
  private readonly size = new Vector2();
  private covered = 0;
  private readonly listeners = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private last = { tick: 0, shadows: 0, drew: false };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly pinBoard: HTMLElement,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    Object.assign(this.renderer.shadowMap, {
      enabled: true,
      type: PCFShadowMap,
      autoUpdate: false,
    });
    // Counted by hand, so that a frame's figures include its shadows.
    this.renderer.info.autoReset = false;
    this.rig = new CameraRig(canvas);
    this.rig.controls.addEventListener("change", () => this.changed());
    this.pins = new Pins(pinBoard);
    listenForTaps(canvas, this.listeners.signal, (event) => this.tap(event));
    this.resizes.observe(canvas);
    this.resize();
    this.renderer.setAnimationLoop(() => this.tick(performance.now()));
  }

  get sceneOnShow(): Scene | undefined {
    return (this.loans.peek().at(-1) ?? this.town?.city)?.scene;
  }

  show(showing: Showing): void {
    const { round, weather } = showing;
    const kept = this.town?.city;
    const isSame = kept?.round === round && kept.weather === weather;
    if (!isSame) kept?.leave();
    const city = isSame ? kept : new LiveCity(this, round, weather);
    if (showing.time !== this.town?.showing.time) this.changed();
    this.town = { city, showing };
    city.grow(showing.tiles, showing.isBuildingSite);
    if (isSame) return;
    const pose = this.rig.home(showing.distance);
    if (showing.at !== undefined) pose.focus.copy({ y: 0, ...spotOf(showing.at) });
    this.rig.pose = pose;
    city.ground.follow(this.rig.focus, FIRST_BUILD_MS, !this.isStill);
    startLayers(city);
    activeCity.value = city;
    this.changed();
  }

  /** Centre the view on what a panel this tall leaves of the screen. */
  cover(pixels: number): void {
    this.covered = pixels;
    this.rig.resize(this.size.x, this.size.y, pixels);
    this.changed();
  }

  lend(view: View): Undo {
    const { pose } = this.rig;
    const setLoans = (loans: View[]) => {
      this.loans.value = loans;
      this.rig.controls.enabled = loans.length === 0;
      this.pinBoard.hidden = this.sceneOnShow !== this.town?.city.scene;
    };
    setLoans([...this.loans.peek(), view]);
    return () => {
      setLoans(this.loans.peek().filter((loan) => loan !== view));
      this.rig.pose = pose;
      this.resize();
    };
  }

  dispose(): void {
    activeCity.value = null;
    this.renderer.setAnimationLoop(null);
    this.town?.city.leave();
    this.listeners.abort();
    this.resizes.disconnect();
    this.rig.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** Nothing moves by itself behind a sheet, or for a player who asked for less motion. */
  private get isStill(): boolean {
    const isCovered = openDialogs.peek().length > 0 && !this.isLent.peek();
    return signInOpen.peek() || isCovered || reducedMotion();
  }

  private changed(): void {
    this.isDirty = true;
    this.renderer.shadowMap.needsUpdate = true;
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    this.size.set(width, height);
    const pixelRatio = Math.min(devicePixelRatio, this.quality.level.pixelRatio);
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.rig.resize(width, height, this.covered);
    this.changed();
  }

  private tap({ offsetX, offsetY }: MouseEvent): void {
    const raycaster = new Raycaster();
    const point = new Vector2((2 * offsetX) / this.size.x - 1, 1 - (2 * offsetY) / this.size.y);
    raycaster.setFromCamera(point, this.loans.peek().at(-1)?.camera ?? this.rig.camera);
    this.town?.city.tap(raycaster);
  }

  private tick(now: number): void {
    const [gap, drewLast] = [now - this.last.tick, this.last.drew];
    Object.assign(this.last, { tick: now, drew: false });
    if (!this.town || document.hidden || this.pauses.size > 0) return;
    const { city, showing } = this.town;
    const [isStill, isLent] = [this.isStill, this.isLent.peek()];
    const step = Math.min(gap / 1000, LONGEST_STEP_SECONDS);

    if (city.ground.isRising) this.changed();
    riseClock.value += isStill && city.ground.isRising ? 10 : gap / 1000;
    if (!isLent && this.rig.update(step)) this.changed();
    // A slow device builds for longer at a time, or its few frames would take a minute to fill in.
    const budget = isStill ? FIRST_BUILD_MS / 4 : Math.max(LEAST_BUILD_MS, step * 500);
    if (city.ground.follow(city.focus, budget, !isStill)) {
      for (const hook of city.builtHooks) hook();
      if (!isStill || city.ground.isComplete) this.changed();
    } else if (drewLast && !isStill && this.quality.record(gap)) {
      this.resize();
    }
    if (now - this.last.shadows > STILL_REFRESH_MS && !signInOpen.peek()) this.changed();

    const isRiding = isLent && !signInOpen.peek();
    if (isStill && !isRiding && !this.isDirty) return;
    this.draw(city, showing, isStill ? 0 : step);
    this.last.drew = true;
  }

  private draw(city: LiveCity, showing: Showing, elapsed: number): void {
    const { renderer, quality } = this;
    const { scene, camera } = this.loans.peek().at(-1) ?? city;
    cityUniforms.seconds.value += elapsed;
    const time = showing.time ?? timeOfDay(serverTime());
    const night = city.sky.update(time, city.camera.position, city.focus);
    for (const hook of city.frameHooks)
      hook({ elapsed, seconds: cityUniforms.seconds.value, night });
    const reach = { detail: quality.level.detail, shadows: city.sky.shadowReach };
    city.ground.showDetail(city.camera.position, city.focus, reach);

    renderer.shadowMap.needsUpdate ||= quality.level.liveShadows || this.isLent.peek();
    if (renderer.shadowMap.needsUpdate) this.last.shadows = this.last.tick;
    renderer.info.reset();
    renderer.render(scene, camera);
    this.pins.place(city.camera, this.size.x, this.size.y, this.covered);
    this.isDirty = false;
    if (showing.keepsStats) publishStats(this, city);
  }
}
