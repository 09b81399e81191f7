import type { BuildingKind, Country } from "../../town/kinds";
import { BUILDINGS } from "../../town/kinds";
import { type HouseDesign, lookOf, MODELS, paletteOf, playerHouse } from "../buildings";
import type { Look, Model } from "../buildings/model";
import { drawCountryside } from "../countryside";
import { FAMOUS } from "../famous";
import { cycle } from "../kit/arrange";
import { type Kit, rectangle } from "../kit/Kit";
import { BLUE, RED, YELLOW } from "../kit/paints";
import { cow, giraffe, sheep } from "../props/animals";
import { ferry, sailboat } from "../props/boats";
import { balloon, cloud, plane } from "../props/flying";
import { bus, car, monorailCarriage, trainCarriage } from "../props/vehicles";

export interface Exhibit {
  label: string;
  draw(kit: Kit): void;
}

const COUNTRIES: Country[] = ["Nigeria", "Ghana", "Kenya", "South Africa", "Britain", "America"];
const HOUSE_STYLES: HouseDesign["style"][] = [
  "cottage",
  "bungalow",
  "modern",
  "duplex",
  "villa",
  "castle",
  "lighthouse",
];

const lookIn = (country: Country, seed: number) =>
  lookOf(paletteOf(seed, country), country, seed, 0.1);

function onGrass(label: string, tiles: number, look: Look, model: Model): Exhibit {
  const draw = (kit: Kit) => {
    kit.box(
      [0, -0.05 * tiles, 0],
      [tiles, 0.05 * tiles, tiles],
      look.palette.soil,
      look.palette.grass,
    );
    model(kit, look);
  };
  return { label, draw };
}

const buildings = Object.entries(BUILDINGS).map(([kind, { label, size }], index) =>
  onGrass(label, size, lookIn(cycle(COUNTRIES, index), index), MODELS[kind as BuildingKind]),
);

const houses = HOUSE_STYLES.map((style, index) =>
  onGrass(`Player's ${style}`, 1, lookIn("Britain", index), (kit, { palette }) =>
    playerHouse(kit, {
      style,
      wall: cycle(palette.walls, index),
      roof: cycle(palette.roofs, index),
    }),
  ),
);

const famous = Object.values(FAMOUS).map(
  ({ label, country, draw }, index): Exhibit => ({
    label,
    draw: (kit) => draw(kit, lookIn(country, index)),
  }),
);

const farmland = COUNTRIES.map((country, index) =>
  onGrass(country, 8, lookIn(country, index + 20), (kit, look) => {
    for (const at of rectangle([0, 0, 0], 4, 4))
      kit.place({ at }, () => drawCountryside(kit, look));
  }),
);

const travellers: Exhibit[] = [
  { label: "Car", draw: (kit) => car(kit, RED) },
  { label: "Bus", draw: (kit) => bus(kit, YELLOW) },
  { label: "Train", draw: (kit) => trainCarriage(kit, RED, true) },
  { label: "Monorail", draw: (kit) => monorailCarriage(kit, BLUE, true) },
  { label: "Sailing boat", draw: (kit) => sailboat(kit, RED) },
  { label: "Ferry", draw: (kit) => ferry(kit, BLUE) },
  { label: "Plane", draw: (kit) => plane(kit, RED) },
  { label: "Hot-air balloon", draw: (kit) => balloon(kit, RED, YELLOW) },
  { label: "Cloud", draw: (kit) => cloud(kit, lookIn("Britain", 1).random) },
];

const beyond: Exhibit[] = [
  ...farmland,
  { label: "Giraffe", draw: giraffe },
  { label: "Cow", draw: cow },
  { label: "Sheep", draw: sheep },
];

export const SECTIONS = [
  { title: "Buildings", exhibits: [...buildings, ...houses] },
  { title: "Famous places", exhibits: famous },
  { title: "Countryside", exhibits: beyond },
  { title: "On the move", exhibits: travellers },
];
