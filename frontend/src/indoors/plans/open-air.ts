/** Places under the sky. */
import type { Plan } from "./plan";

export const market: Plan = {
  size: [12, 10],
  floor: ["plain", 0xd9a866],
  accent: 0xe8493f,
  staff: "sales",
  pieces: [
    ["stall", -4, -3.8],
    ["stall", -1, -3.8, "front", { colour: 0x1fae7c, game: "market-change" }],
    ["stall", 2, -3.8, "front", { colour: 0x2f6fd6 }],
    ["stall", -5, -0.6, "right", { colour: 0xf2b705 }],
    ["stall", -5, 2.4, "right", { colour: 0x7a5cf0 }],
    ["bunting", 0, -2.6],
    ["cart", 4.6, -1, "left"],
    ["stall", 0.2, 0, "front", { colour: 0xff8a3c }],
    ["dice_table", -1.8, 3.2],
    ["stool", 4, 2.4, "left"],
    ["stool", 4, 3.4, "left"],
    ["stool", -3, 3.2, "right"],
    ["tree", 5, -4.1],
    ["luggage", 2.2, 0.2],
  ],
};

export const park: Plan = {
  size: [13, 11],
  floor: ["plain", 0x69bd5b],
  accent: 0xc9803f,
  pieces: [
    ["pond", -2.8, -1.6],
    ["tree", -5.4, -4.4],
    ["tree", -1, -4.7],
    ["tree", 5.4, -4.4],
    ["tree", -5.7, 2],
    ["target", 2.6, -4.2],
    ["bench", 0.6, -1.6, "left"],
    ["bench", -3, 2, "back"],
    ["flowers", -3.2, -4.6],
    ["flowers", -4.6, 4.4],
    ["cart", 5.2, 1.6, "left"],
    ["lamppost", 0.6, -3],
    ["chess_table", 3.4, -0.8],
    ["rug", 2.4, 3.4, "front", { colour: 0xe8493f }],
  ],
};

export const plaza: Plan = {
  size: [12, 11],
  floor: ["tiles", 0xe6d3b0],
  accent: 0x2f8f9d,
  pieces: [
    ["fountain", 0, -0.6],
    ["facade", -4.5, -5.2, "front", { colour: 0xf2b279 }],
    ["facade", -1.5, -5.2, "front", { colour: 0xf08a8a }],
    ["facade", 1.5, -5.2, "front", { colour: 0xf7e7a6 }],
    ["facade", 4.5, -5.2, "front", { colour: 0x8fd3f4 }],
    ["bench", -3.4, -0.6, "right"],
    ["bench", 3.4, -0.6, "left"],
    ["bench", -3.4, 3.6, "back"],
    ["statue", -5, -3.2],
    ["lamppost", 3, -3.2],
    ["lamppost", -3, -3.2],
    ["cart", 4.8, 3, "left"],
    ["chess_table", -5, 1.6],
    ["flowers", 4.6, -3.6],
  ],
};

export const funfair: Plan = {
  size: [13, 11],
  floor: ["plain", 0x9ccf6a],
  accent: 0xe8493f,
  staff: "entertainment",
  pieces: [
    ["carousel", -3.8, -2.8],
    ["stall", 0.6, -4.4, "front", { colour: 0x2f6fd6, game: "coconut-shy" }],
    ["stall", 3.4, -4.4, "front", { colour: 0x7a5cf0, game: "cup-shuffle" }],
    ["target", 5.6, -2],
    ["bunting", 0, -5.2],
    ["photo_booth", -5.6, 1.6, "right"],
    ["cart", 5.2, 2.4, "left"],
    ["balloons", 4.6, 0.8],
    ["balloons", -1.2, -3.6],
    ["bench", -3, 4, "back"],
    ["karaoke", 1.6, -0.8],
    ["lamppost", -5.8, 4],
  ],
};

export const stadium: Plan = {
  size: [13, 12],
  floor: ["plain", 0x4fb254],
  accent: 0xd92f48,
  staff: "coaching",
  pieces: [
    ["pitch", 0, 1],
    ["stand", -2.2, -3.9],
    ["stand", 1.6, -3.9, "front", { colour: 0x2f6fd6 }],
    ["goal", -5.6, 1, "right"],
    ["timetable", 5, -4.8],
    ["lamppost", -5.8, -5.2],
    ["flag", -4.6, -4.6],
    ["cart", 5.6, -2.8, "left"],
    ["target", 5.6, 3.6],
  ],
};

export const station: Plan = {
  size: [12, 10],
  floor: ["tiles", 0xcfc8ba],
  accent: 0xc4372f,
  beyond: "rails",
  staff: "transport",
  pieces: [
    ["train", 0, -4],
    ["timetable", -4.2, -1.8],
    ["lamppost", -1.6, -2.2],
    ["lamppost", 3.6, -2.2],
    ["bench", 0.9, -0.4, "back"],
    ["bench", -5.2, 1.8, "right"],
    ["luggage", 2.7, -0.4],
    ["cart", 4.8, 2.4, "left"],
    ["piano", -2.4, 1.4],
    ["flowers", -4.6, 4.4],
  ],
};

export const quay: Plan = {
  size: [12, 11],
  floor: ["boards", 0xb08a5e],
  accent: 0x2f6fd6,
  beyond: "sea",
  staff: "transport",
  pieces: [
    ["ship", 0, -4],
    ["container", -4.2, -0.6, "front", { colour: 0xe8493f }],
    ["container", -5.1, 2.4, "right", { colour: 0x1fae7c }],
    ["crane", 4.6, -1.4, "front", { colour: 0xf2b705 }],
    ["bench", 0.6, -1.4, "back"],
    ["cart", 4.8, 3, "left"],
    ["lamppost", -1.8, -2],
    ["luggage", 2.6, -1.4],
    ["dice_table", -2.2, 2.8],
  ],
};

export const yard: Plan = {
  size: [12, 10],
  floor: ["plain", 0xc9a878],
  accent: 0xf2b705,
  staff: "engineering",
  pieces: [
    ["crane", -3.8, -3.2],
    ["facade", 0.2, -4.6, "front", { colour: 0xc5c9d1 }],
    ["facade", 3.2, -4.6, "front", { colour: 0xc4674a }],
    ["bricks", -1, -2],
    ["bricks", 0.6, -2.4],
    ["solar_panel", 4.2, -1.8],
    ["solar_panel", 4.2, 0.2],
    ["container", -5.1, 0.6, "right", { colour: 0x2f6fd6 }],
    ["bench", -3, 3.6, "back"],
    ["cart", 4.8, 3.4, "left"],
  ],
};

export const camp: Plan = {
  size: [12, 10],
  floor: ["plain", 0xa5a868],
  accent: 0x5c6b3a,
  staff: "security",
  pieces: [
    ["tent", -4, -3.4],
    ["tent", -0.6, -3.4],
    ["flag", 1.8, -3.6, "front", { colour: 0x1fae7c }],
    ["target", 3.4, -4.2],
    ["target", 5, -4.2, "front", { game: "clay-pigeon" }],
    ["container", -5.1, 0.4, "right"],
    ["counter", 4.9, 0.6, "left"],
    ["long_table", -2, 2.4],
    ["bench", -2, 1.4],
    ["tree", -5.3, 3.8],
  ],
};
