import { reducedMotion } from "../theme";
import css from "./confetti.module.css";

const COLOURS = ["#35d39a", "#ffc933", "#3aa5ff", "#ff8a3c", "#8f7bff", "#ff7fa8"];

async function burst(): Promise<void> {
  const { default: library } = await import("canvas-confetti");
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.className = css.canvas;
  // A popover is drawn above open dialogs, which no z-index can reach.
  canvas.popover = "manual";
  canvas.showPopover?.();
  const fire = library.create(canvas, { resize: true });
  await fire({ particleCount: 130, spread: 95, origin: { y: 0.6 }, colors: COLOURS });
  canvas.remove();
}

/** Celebrate. It is only decoration, so a failed download is not worth a message. */
export function confetti(): void {
  if (!reducedMotion()) burst().catch(console.warn);
}
