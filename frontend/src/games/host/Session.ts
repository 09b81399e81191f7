import { signal } from "@preact/signals";
import { Pen } from "../engine/Pen";
import { BUTTONS, HEIGHT, type State, seconds, TICKS_A_SECOND, WIDTH } from "../engine/rules";
import { AT_REST, type Change, type Controls, playback, Run } from "../engine/run";
import { Controller } from "./Controller";
import { Flourishes } from "./Flourishes";
import type { Game } from "./library";
import { banner, cursor, fingertip, keyCaps } from "./overlays";

const TICK_MS = 1000 / TICKS_A_SECOND;
// After a stall the game slows down instead of leaping ahead.
const MOST_TICKS_A_FRAME = 3;
const READY_TICKS = seconds(1);
const LINGER_TICKS = seconds(1.2);
const MOST_PIXELS_A_POINT = 2.5;

/** A run on screen: steps it in real time, from a player's controls or from a recording. */
export class Session {
  readonly run: Run<State>;
  readonly controller: Controller;
  readonly paused = signal(false);
  readonly score = signal(0);
  readonly status = signal("");
  readonly secondsLeft = signal(0);
  private readonly flourishes: Flourishes;
  private readonly controlsAt: (tick: number) => Controls;
  private readyTicks = READY_TICKS;
  private lingered = 0;
  private controls = AT_REST;
  private showsKeys = matchMedia("(pointer: fine)").matches;

  constructor(
    private readonly game: Game,
    seed: number,
    private readonly recording?: readonly Change[],
  ) {
    this.run = new Run(game.rules, seed, seconds(game.about.seconds));
    this.controller = new Controller(game.about.controls);
    this.flourishes = new Flourishes(game.view.effects);
    this.controlsAt = recording ? playback(recording) : () => this.controller.next();
    this.report();
  }

  /** Plays until the run is over, or until the returned function is called. */
  play(canvas: HTMLCanvasElement, onOver: () => void): () => void {
    const pen = new Pen(canvas.getContext("2d") as CanvasRenderingContext2D);
    let owedMs = TICK_MS;
    let before: number | undefined;
    const frame = (time: number): void => {
      const passed = this.paused.peek() ? 0 : time - (before ?? time);
      owedMs = Math.min(owedMs + passed, MOST_TICKS_A_FRAME * TICK_MS);
      before = time;
      if (owedMs >= TICK_MS) {
        for (; owedMs >= TICK_MS; owedMs -= TICK_MS) this.tick();
        this.report();
        this.draw(pen);
      }
      if (this.lingered < LINGER_TICKS) request = requestAnimationFrame(frame);
      else onOver();
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }

  /** Says whether the key is one of the game's. */
  key(code: string, isDown: boolean): boolean {
    const number = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
    const spot = this.game.view.keys?.(this.run.state)[number - 1];
    if (!spot) return this.controller.key(code, isDown);
    this.showsKeys = true;
    // Each key is a finger, with a number that no real one has.
    if (isDown) this.controller.press(-number, spot);
    else this.controller.lift(-number);
    return true;
  }

  pause(): void {
    this.paused.value = !this.run.state.over;
    this.controller.letGo();
  }

  resume(): void {
    this.paused.value = false;
    this.readyTicks = READY_TICKS;
  }

  private tick(): void {
    const { state } = this.run;
    if (this.readyTicks > 0) {
      this.readyTicks -= 1;
    } else if (state.over) {
      this.lingered += 1;
      this.flourishes.tick([]);
    } else {
      this.controls = this.controlsAt(state.tick);
      this.run.step(this.controls);
      this.flourishes.tick(state.cues);
    }
  }

  private report(): void {
    const { state } = this.run;
    this.score.value = this.run.verdict().score;
    this.status.value = this.game.view.status(state);
    this.secondsLeft.value = Math.ceil(this.game.about.seconds - state.tick / TICKS_A_SECOND);
  }

  private draw(pen: Pen): void {
    const { canvas } = pen.canvas;
    canvas.dataset.tick = String(this.run.state.tick);
    const density = Math.min((canvas.clientWidth * devicePixelRatio) / WIDTH, MOST_PIXELS_A_POINT);
    const width = Math.round(WIDTH * density) || WIDTH;
    if (canvas.width !== width) [canvas.width, canvas.height] = [width, (width * HEIGHT) / WIDTH];
    pen.canvas.setTransform(width / WIDTH, 0, 0, width / WIDTH, 0, 0);
    this.flourishes.draw(pen, () => this.game.view.draw(pen, this.run.state));
    this.drawOverlays(pen);
  }

  private drawOverlays(pen: Pen): void {
    const { state } = this.run;
    if (this.recording) {
      if (this.controls.buttons & BUTTONS.touch) fingertip(pen, this.controls);
    } else {
      if (this.showsKeys) keyCaps(pen, this.game.view.keys?.(state) ?? []);
      if (this.controller.showsCursor) cursor(pen, this.controller);
    }
    if (this.readyTicks > 0) banner(pen, this.readyTicks > READY_TICKS / 3 ? "Ready…" : "Go!");
    // It fades in late, so that whatever ended the run is seen first.
    else if (state.over)
      banner(pen, this.secondsLeft.peek() > 0 ? "Finished" : "Time!", this.lingered / 6 - 2);
  }
}
