/** The five rooms that a house can have. */
import type { Plan } from "./plan";

export const living_room: Plan = {
  size: [8, 7],
  floor: ["boards", 0xc8975f],
  walls: 0xf6dfc0,
  accent: 0xe0704f,
  pieces: [
    ["fireplace", -1.6, -3.25],
    ["television", 1.2, -3.2],
    ["window", -3.97, -0.8, "right"],
    ["painting", -3.97, 1.6, "right", { colour: 0x3aa5ff }],
    ["rug", -0.2, -0.8, "front", { colour: 0x2f8f9d }],
    ["sofa", -2.6, -0.6, "right"],
    ["armchair", 2, -0.8, "left"],
    ["coffee_table", -0.4, -0.8],
    ["lamp", -3.4, -2.8],
    ["plant", 3.3, -2.9],
    ["counter", -2.3, 2.9, "back"],
    ["chess_table", 3, 2],
  ],
};

export const lounge: Plan = {
  size: [9, 7],
  floor: ["boards", 0x6b452c],
  walls: 0x2f5560,
  accent: 0xd9a441,
  pieces: [
    ["counter", -2.6, -2],
    ["bottles", -2.6, -3.3],
    ["stool", -3.2, -1.2, "back"],
    ["stool", -2, -1.2, "back"],
    ["piano", 0.6, -3],
    ["window", 3, -3.47],
    ["pool_table", 2.4, -0.6],
    ["sofa", -3.9, 1.8, "right"],
    ["armchair", -1.8, 2.9, "back"],
    ["lamp", -4, 0.2],
    ["dartboard", -4.35, -0.7, "right"],
    ["card_table", 3.2, 2.2],
  ],
};

export const studio: Plan = {
  size: [8, 7],
  floor: ["boards", 0xe6d6bc],
  walls: 0xfafafa,
  accent: 0x7a5cf0,
  pieces: [
    ["easel", -2.4, -2.2],
    ["easel", -0.9, -2.6, "front", { colour: 0xff8a3c }],
    ["skyline", -1.6, -3.47],
    ["painting", -3.97, -1.2, "right", { colour: 0x1fae7c }],
    ["painting", -3.97, 0.6, "right", { colour: 0xe8493f }],
    ["stool", -2.2, -1.2, "back"],
    ["statue", 1.1, -2.7],
    ["photo_booth", 3, -2.8],
    ["piano", -3.5, 2.2, "right"],
    ["stool", -2.6, 2.2, "left"],
    ["karaoke", 2.8, -0.2],
    ["trolley", 3.1, 2.4, "left"],
    ["rug", -0.6, 0.4, "front", { colour: 0xf2b705 }],
  ],
};

export const party_room: Plan = {
  size: [9, 9],
  floor: ["boards", 0x43305e],
  walls: 0x6a2f8f,
  accent: 0xff8a3c,
  dark: true,
  pieces: [
    ["dance_floor", 0.6, 0.4],
    ["dj_deck", 0.6, -3.1],
    ["speaker", -1.3, -3.9],
    ["speaker", 2.5, -3.9],
    ["bunting", 0, -4.4],
    ["counter", -3.7, -1.6, "right"],
    ["balloons", -3.9, -3.9],
    ["balloons", 3.9, -3.6],
    ["balloons", 3.9, 3.6],
    ["sofa", -3.9, 2.4, "right"],
    ["dartboard", -2.7, -4.35],
    ["painting", -4.47, 2.4, "right"],
  ],
};

export const dining_room: Plan = {
  size: [8, 7],
  floor: ["tiles", 0xecd9bd],
  walls: 0xb9d3b0,
  accent: 0x9c3d48,
  pieces: [
    ["rug", 0, -0.2, "front", { colour: 0xd9a441 }],
    ["long_table", 0, -0.2],
    ["chair", -0.7, -1.1],
    ["chair", 0.7, -1.1],
    ["chair", -0.7, 0.7, "back"],
    ["chair", 0.7, 0.7, "back"],
    ["chair", -1.8, -0.2, "right"],
    ["chair", 1.8, -0.2, "left"],
    ["counter", -1.9, -3],
    ["window", 1.8, -3.47],
    ["bottles", -3.8, -0.4, "right"],
    ["painting", -1.9, -3.47],
    ["plant", 3.3, -2.9],
    ["lamp", -3.4, 2.6],
    ["dice_table", 3, 2.5],
  ],
};
