import { expect, test } from "vitest";
import { BUTTONS } from "../engine/rules";
import { Controller } from "./Controller";

test("a tap between two ticks is one tick's press", () => {
  const controller = new Controller({ action: "Jump" });
  controller.key("Space", true);
  controller.key("Space", false);
  expect([controller.next().buttons, controller.next().buttons]).toEqual([BUTTONS.action, 0]);
});

test("in a pointer game the arrows move a cursor and Space touches", () => {
  const controller = new Controller("pointer");
  const start = controller.next();
  controller.key("ArrowLeft", true);
  controller.key("Space", true);
  expect(controller.next()).toEqual({ x: start.x - 2, y: start.y, buttons: BUTTONS.touch });
});

test("a second thumb that lands before the first has lifted is a press of its own", () => {
  const controller = new Controller("pointer");
  controller.press(1, { x: 40, y: 480 });
  const first = controller.next();
  controller.press(2, { x: 300, y: 480 });
  controller.move(1, { x: 42, y: 480 });
  controller.lift(1);
  const ticks = [first, controller.next(), controller.next(), controller.next()];
  expect(ticks.map(({ buttons }) => buttons)).toEqual([1, 0, 1, 1]);
  expect(ticks[3].x).toBe(300);
});

test("a key that repeats while it is held stays held", () => {
  const controller = new Controller({ action: "Burn" });
  const held = [1, 2, 3].map(() => controller.key("Space", true) && controller.next().buttons);
  expect(held).toEqual([BUTTONS.action, BUTTONS.action, BUTTONS.action]);
});

test("one swipe is one press of an arrow", () => {
  const controller = new Controller({ left: "", right: "", up: "", down: "" });
  controller.press(1, { x: 200, y: 300 });
  const arrows = [290, 270, 200].map((y) => {
    controller.move(1, { x: 204, y });
    return controller.next().buttons & ~BUTTONS.touch;
  });
  expect(arrows).toEqual([0, BUTTONS.up, 0]);
});
