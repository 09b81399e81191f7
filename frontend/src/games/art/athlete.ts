import type { Pen } from "../engine/Pen";

export interface Kit {
  skin: string;
  shirt: string;
  shorts: string;
  hair?: string;
  gloves?: string;
}

/** The left x and y, then the right. */
type Pair = readonly [number, number, number, number];

export interface Stance {
  hands?: Pair;
  feet?: Pair;
  /** How far the body sinks. */
  crouch?: number;
  /** Which way the face turns: -1, 0 or 1. */
  facing?: number;
  fromBehind?: boolean;
}

const INK = "#22263a";

/** A figure 100 tall, standing on the origin. */
export function athlete(pen: Pen, kit: Kit, stance: Stance = {}): void {
  const { hands = [-22, -40, 22, -40], feet = [-11, 0, 11, 0], crouch = 0, facing = 0 } = stance;
  const [hip, shoulder] = [crouch - 36, crouch - 64];
  for (const side of [-1, 1]) {
    const [x, y] = [feet[side + 1], feet[side + 2]];
    const knee = (side * 6 + x) / 2 + (facing ? facing * 8 : side * (2 + crouch / 2));
    pen.line([side * 6, hip, knee, (hip + y) / 2, x, y - 4], kit.skin, 9);
    pen.line([side * 6, hip, (side * 6 + knee) / 2, hip + (y - hip) / 4], kit.shorts, 13);
    pen.oval(x + (facing || side) * 3, y - 2, 9, 5, INK);
  }
  pen.box(-14, shoulder - 6, 28, 35, kit.shirt, 9);
  pen.box(-14, shoulder + 10, 28, 5, "#ffffff88");
  pen.at({ y: crouch - 84 }, () => head(pen, kit, stance));
  for (const side of [-1, 1]) {
    const [x, y] = [hands[side + 1], hands[side + 2]];
    const elbow = [(side * 13 + x) / 2 + side * 4, (shoulder + y) / 2 + 4];
    pen.line([side * 13, shoulder, ...elbow, x, y], kit.skin, 7);
    pen.disc(side * 13, shoulder, 6, kit.shirt);
    pen.disc(x, y, kit.gloves ? 8 : 5, kit.gloves ?? kit.skin);
  }
}

function head(pen: Pen, { skin, hair = INK }: Kit, { facing = 0, fromBehind }: Stance): void {
  pen.disc(0, 0, 14, fromBehind ? hair : skin);
  if (fromBehind) return;
  pen.shape("M-15 0a15 16 0 0 1 30 0q-6-10-15-8q-9-2-15 8z", hair);
  pen.at({ x: facing * 4 }, () => {
    for (const x of [-5, 5]) {
      pen.disc(x, 0, 3, "#fff");
      pen.disc(x + facing, 0, 1.7, INK);
    }
    pen.curve("M-4 7q4 3 8 0", INK, 1.5);
  });
}

/** Running to the right; `phase` is in radians. */
export function sprinting(phase: number): Stance {
  const [swing, lift] = [Math.sin(phase) * 24, Math.cos(phase) * 14];
  return {
    facing: 1,
    feet: [swing, Math.min(0, -lift), -swing, Math.min(0, lift)],
    hands: [-swing, -52, swing, -52],
  };
}
