import type { About } from "../engine/about";
import { clamp, type Point } from "../engine/exact";
import { BUTTONS, type Button, HEIGHT, WIDTH } from "../engine/rules";
import { AT_REST, type Controls } from "../engine/run";

// By position, so that they work on any keyboard layout.
const KEYS: Record<string, Button> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  Space: "action",
  Enter: "action",
  KeyZ: "action",
  KeyX: "other",
  ShiftLeft: "other",
  ShiftRight: "other",
};

// The keyboard's cursor starts slowly enough to aim with, and soon crosses the stage.
const CURSOR_START = 2;
const CURSOR_GAIN = 1.6;
const CURSOR_TOP = 18;

// In pixels. Anything shorter is a tap.
const SWIPE = 22;

/** Gathers keys, fingers and the mouse into the controls of the next tick. */
export class Controller {
  x = AT_REST.x;
  y = AT_REST.y;
  showsCursor = false;
  private down = 0;
  // A tap can begin and end between two ticks, and still has to count.
  private tapped = 0;
  private sent = 0;
  private cursorSpeed = CURSOR_START;
  private finger: number | null = null;
  private swipeFrom: Point | null = null;

  constructor(private readonly layout: About["controls"]) {}

  set(button: Button, isDown: boolean): void {
    if (isDown) {
      this.tapped |= BUTTONS[button] & ~this.down;
      this.down |= BUTTONS[button];
    } else {
      this.down &= ~BUTTONS[button];
    }
  }

  /** The newest finger takes over, so that two thumbs can tap in turn. */
  press(finger: number, spot: Point): void {
    this.set("touch", false);
    this.set("touch", true);
    this.finger = finger;
    this.swipeFrom = spot;
    this.move(finger, spot);
  }

  move(finger: number, spot: Point): void {
    if (this.finger !== null && finger !== this.finger) return;
    this.x = spot.x;
    this.y = spot.y;
    this.showsCursor = false;
    if (this.swipeFrom && takesSwipes(this.layout)) this.swipe(this.swipeFrom, spot);
  }

  lift(finger: number): void {
    if (finger !== this.finger) return;
    this.set("touch", false);
    this.finger = this.swipeFrom = null;
  }

  /** Says whether the key is one of the game's. */
  key(code: string, isDown: boolean): boolean {
    const button = KEYS[code];
    if (!button) return false;
    this.set(button, isDown);
    this.showsCursor = this.layout === "pointer";
    return true;
  }

  letGo(): void {
    this.down = 0;
    this.finger = this.swipeFrom = null;
  }

  next(): Controls {
    // A second press that comes before the first was seen to end waits a tick, to count as its own.
    const waiting = this.tapped & this.sent;
    const buttons = (this.down | this.tapped) & ~waiting;
    [this.tapped, this.sent] = [waiting, buttons];
    if (this.layout !== "pointer") return { x: this.x, y: this.y, buttons };
    this.moveCursor(buttons);
    const touch = buttons & (BUTTONS.touch | BUTTONS.action) ? BUTTONS.touch : 0;
    return { x: this.x, y: this.y, buttons: touch | (buttons & BUTTONS.quit) };
  }

  private swipe(from: Point, to: Point): void {
    const [across, down] = [to.x - from.x, to.y - from.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE) return;
    const sideways = across < 0 ? "left" : "right";
    const upright = down < 0 ? "up" : "down";
    this.tapped |= BUTTONS[Math.abs(across) > Math.abs(down) ? sideways : upright];
    this.swipeFrom = null;
  }

  private moveCursor(buttons: number): void {
    const along = (less: number, more: number) =>
      Math.sign(buttons & more) - Math.sign(buttons & less);
    const [right, down] = [along(BUTTONS.left, BUTTONS.right), along(BUTTONS.up, BUTTONS.down)];
    this.x = clamp(this.x + right * this.cursorSpeed, 0, WIDTH);
    this.y = clamp(this.y + down * this.cursorSpeed, 0, HEIGHT);
    const faster = Math.min(this.cursorSpeed + CURSOR_GAIN, CURSOR_TOP);
    this.cursorSpeed = right || down ? faster : CURSOR_START;
  }
}

/** A game with all four arrows can be played by swiping too. */
export function takesSwipes(layout: About["controls"]): boolean {
  return layout !== "pointer" && ["left", "right", "up", "down"].every((way) => way in layout);
}
