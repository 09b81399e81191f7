import { Color } from "three";
import type { Finish } from "./Kit";

export const WHITE = 0xfbf8f0;
export const STONE = 0xf1e4c8;
export const CONCRETE = 0xc5c9d1;
export const STEEL = 0x8793a6;
export const ASPHALT = 0x5d6475;
export const IRON = 0x2d3142;
export const WOOD = 0x96613b;
export const BRICK = 0xc4674a;
export const SAND = 0xecd39a;
export const RED = 0xe8493f;
export const YELLOW = 0xffc93c;
export const BLUE = 0x2f6fd6;
export const SKY = 0x8fd3f4;
export const PINK = 0xff7eb0;
export const TURF = 0x4fb254;
export const VERDIGRIS = 0x6cc3a8;

export const lamp = (color: number): Finish => ({ color, surface: "lamp" });
export const glass = (color: number): Finish => ({ color, surface: "glass" });
export const windows = (color: number): Finish => ({ color, surface: "windows" });
export const floodlit = (color: number): Finish => ({ color, surface: "floodlit" });
export const water = (color: number): Finish => ({ color, surface: "water" });

export const GLOW = lamp(0xffe7a8);
export const BEACON = lamp(0xff3b30);

/** The same colour, darker below 1 and lighter above. */
export function shade(color: number, factor: number): number {
  return new Color(color).multiplyScalar(factor).getHex();
}
