import { type Avatar, HAIR_COLOURS } from "./options";
import { filled, GOLD, INK, line, oval, pair, SHADE, type Shape, WHITE } from "./shapes";

const EYES: Record<Avatar["eyes"], Shape[]> = {
  dots: [filled(pair(6, 30, 1.6, 2.2), INK)],
  bright: [filled(pair(6, 30, 3, 3.2), WHITE), filled(pair(5.6, 30.3, 1.8, 2), INK)],
  happy: [line("M23.5 31q2.5-3.5 5 0M35.5 31q2.5-3.5 5 0", INK, 2)],
  wink: [filled(oval(26, 30, 1.6, 2.2), INK), line("M35.5 30.5q2.5-2 5 0", INK, 2)],
  sleepy: [filled(pair(6, 31, 1.6), INK), line("M23 29.5h6M35 29.5h6", INK, 1.6)],
  lashes: [filled(pair(6, 30, 2, 2.4), INK), line("M25 29l-3-1.5M39 29l3-1.5", INK, 1.4)],
};

const MOUTHS: Record<Avatar["mouth"], Shape[]> = {
  grin: [{ d: "M27 37h10q-1 5-5 5t-5-5z", fill: WHITE, stroke: INK, width: 1.3 }],
  smile: [line("M27.5 38q4.5 4.5 9 0", INK, 1.8)],
  smirk: [line("M29 39.5q5 1.5 8-2.5", INK, 1.8)],
  open: [filled(oval(32, 39.5, 2.6, 3), INK), filled(oval(32, 41, 1.6, 1.1), "#f27d8d")],
  calm: [line("M29 39q3 1 6 0", INK, 1.8)],
  lips: [filled("M27 38.5q3-3 5-1.2 2-1.8 5 1.2-5 6-10 0z", "#e0335f")],
};

const BEARD = "M17.5 32q2 6 7 5 7.5-4.5 15 0 5 1 7-5Q47 49 32 49T17.5 32z";
const FRECKLES = pair(8, 35, 0.6) + pair(10.5, 34.5, 0.6) + pair(9.5, 36.8, 0.6);

function extras({ extra, hair_colour }: Avatar): Shape[] {
  const drawings: Record<Avatar["extra"], Shape[]> = {
    none: [],
    beard: [],
    glasses: [line(`${pair(6.4, 30, 4.8)}M30.5 29.5h3`, INK, 1.4)],
    shades: [filled("M19 26.5h26l-1.5 7h-9L33 29h-2l-1.5 4.5h-9z", INK)],
    moustache: [filled("M32 35q-5-2.5-8 3 5 1 8-1 3 2 8 1-3-5.5-8-3z", HAIR_COLOURS[hair_colour])],
    freckles: [filled(FRECKLES, "#5a2c14aa")],
    earrings: [line(pair(15.5, 37, 2.2), GOLD, 1.4)],
  };
  return drawings[extra];
}

/** Everything drawn on the skin of a head whose centre is at (32, 30). */
export function featurePaths(avatar: Avatar): Shape[] {
  const beard = [
    filled(BEARD, HAIR_COLOURS[avatar.hair_colour]),
    filled(oval(32, 39.3, 6, 3.6), "#d9917a"),
  ];
  return [
    filled(pair(9.5, 35.5, 2.8, 1.8), "#ff6b6b38"),
    ...(avatar.extra === "beard" ? beard : []),
    line("M31 34q1 1 2 0", SHADE, 1.4),
    ...EYES[avatar.eyes],
    ...MOUTHS[avatar.mouth],
    ...extras(avatar),
  ];
}
