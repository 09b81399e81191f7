import { Raycaster, Vector2, Vector3, WebGLRenderer } from "three";
import { reducedMotion } from "../../shell";
import { secondsNow } from "../dances";
import { type Picked, pick } from "./picking";
import type { RoomScene } from "./RoomScene";

const DRAG_PIXELS = 6;
const LONGEST_STEP_SECONDS = 0.25;
/** The moment that a player who asked for reduced motion sees. */
const STILL_SECONDS = 0.08;

/** Puts a room on a canvas: frames, dragging, tapping, and the labels that float in it. */
export class Viewer {
  isCovered = false;
  isDirty = true;
  readonly labels = new Map<HTMLElement, () => Vector3 | undefined>();
  private readonly renderer: WebGLRenderer;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly listeners = new AbortController();
  private lastSeconds = secondsNow();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly scene: RoomScene,
    onPick: (picked: Picked) => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.shadowMap.enabled = true;
    this.resizes.observe(canvas);
    this.listen(onPick);
    this.renderer.setAnimationLoop(() => this.frame());
  }

  close(): void {
    this.resizes.disconnect();
    this.listeners.abort();
    this.renderer.setAnimationLoop(null);
    this.scene.discard();
    this.renderer.dispose();
    // A browser keeps only a few contexts, and would drop the city's to make room.
    this.renderer.forceContextLoss();
  }

  private listen(onPick: (picked: Picked) => void): void {
    const { canvas } = this;
    const { signal } = this.listeners;
    let dragged = 0;
    const press = ({ pointerId }: PointerEvent): void => {
      dragged = 0;
      canvas.setPointerCapture(pointerId);
    };
    const move = ({ pointerId, movementX, movementY }: PointerEvent): void => {
      if (!canvas.hasPointerCapture(pointerId)) return;
      dragged += Math.hypot(movementX, movementY);
      this.scene.camera.drag(movementX, movementY);
      this.isDirty = true;
    };
    const tap = ({ offsetX, offsetY }: MouseEvent): void => {
      if (dragged > DRAG_PIXELS) return;
      const caster = new Raycaster();
      const at = new Vector2(
        (offsetX / canvas.clientWidth) * 2 - 1,
        1 - (offsetY / canvas.clientHeight) * 2,
      );
      caster.setFromCamera(at, this.scene.camera);
      const picked = pick(this.scene, caster.ray);
      if (picked) onPick(picked);
      this.isDirty = true;
    };
    canvas.addEventListener("pointerdown", press, { signal });
    canvas.addEventListener("pointermove", move, { signal });
    canvas.addEventListener("click", tap, { signal });
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (!clientWidth || !clientHeight) return;
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.scene.camera.aspect = clientWidth / clientHeight;
    this.isDirty = true;
  }

  private frame(): void {
    const [seconds, isStill] = [secondsNow(), reducedMotion()];
    const elapsed = Math.min(seconds - this.lastSeconds, LONGEST_STEP_SECONDS);
    this.lastSeconds = seconds;
    if (this.isCovered || (isStill && !this.isDirty)) return;
    this.isDirty = false;
    if (isStill) this.scene.update(STILL_SECONDS, Number.POSITIVE_INFINITY);
    else this.scene.update(seconds, elapsed);
    this.renderer.render(this.scene, this.scene.camera);
    const { clientWidth, clientHeight } = this.canvas;
    for (const [label, anchor] of this.labels) {
      const { x, y, z } = anchor()?.project(this.scene.camera) ?? new Vector3(0, 0, 2);
      label.style.visibility = z < 1 ? "visible" : "hidden";
      label.style.translate = `${((x + 1) / 2) * clientWidth}px ${((1 - y) / 2) * clientHeight}px`;
    }
  }
}
