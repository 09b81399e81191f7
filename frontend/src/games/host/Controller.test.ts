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
