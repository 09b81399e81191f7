import type { Schemas } from "../shell";

export type Design = Schemas["HouseDesign"];

export const STYLES: Record<Design["style"], string> = {
  cottage: "Cottage",
  bungalow: "Bungalow",
  modern: "Modern",
  duplex: "Duplex",
  villa: "Villa",
  castle: "Castle",
  lighthouse: "Lighthouse",
};

export const ROOMS: Record<Design["room"], string> = {
  living_room: "Living room",
  lounge: "Lounge",
  studio: "Studio",
  party_room: "Party room",
  dining_room: "Dining room",
};

export const WALLS = [
  "#fff3dc",
  "#ffd98a",
  "#ffb59e",
  "#ffc9d6",
  "#d9d0ff",
  "#b5e6ff",
  "#c9f0c0",
  "#c98a55",
];
export const ROOFS = [
  "#d9534a",
  "#ff8a3c",
  "#f2b705",
  "#1fae7c",
  "#3aa5ff",
  "#5b46d9",
  "#7a4726",
  "#3b3655",
];

export const STARTER: Design = {
  style: "cottage",
  wall: WALLS[0],
  roof: ROOFS[0],
  room: "living_room",
  sign: "",
};
