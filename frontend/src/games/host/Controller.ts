import type { About } from "../engine/about";
import { clamp } from "../engine/exact";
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

/** Gathers keys, fingers and the mouse into the controls of the next tick. */
export class Controller {
  x = AT_REST.x;
  y = AT_REST.y;
  showsCursor = false;
  private down = 0;
  // A tap can begin and end between two ticks, and still has to count.
  private tapped = 0;
  private cursorSpeed = CURSOR_START;

  constructor(private readonly layout: About["controls"]) {}

  set(button: Button, isDown: boolean): void {
    if (isDown) {
      this.tapped |= BUTTONS[button] & ~this.down;
      this.down |= BUTTONS[button];
    } else {
      this.down &= ~BUTTONS[button];
    }
  }

  point(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.showsCursor = false;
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
  }

  next(): Controls {
    const buttons = this.down | this.tapped;
    this.tapped = 0;
    if (this.layout !== "pointer") return { x: this.x, y: this.y, buttons };
    this.moveCursor(buttons);
    const touch = buttons & (BUTTONS.touch | BUTTONS.action) ? BUTTONS.touch : 0;
    return { x: this.x, y: this.y, buttons: touch | (buttons & BUTTONS.quit) };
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
