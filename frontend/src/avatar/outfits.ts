import { type Avatar, OUTFIT_COLOURS, SKINS } from "./options";
import { filled, GOLD, INK, line, oval, pair, SHADE, type Shape, WHITE } from "./shapes";

const SHOULDERS = "M9 64q1-17 23-17t23 17z";
const ROBE = "M1 64q3-17 31-17t31 17z";
const SHIRT_FRONT = "M25 47h14l-4 17h-6z";

type Outfit = (colour: string) => Shape[];

const OUTFITS: Record<Avatar["outfit"], Outfit> = {
  tee: (colour) => [filled(SHOULDERS, colour), line("M25 48q7 8 14 0", SHADE, 2.5)],
  hoodie: (colour) => [
    filled(SHOULDERS, colour),
    line("M19 45q13 15 26 0", colour, 8),
    line("M17 49q15 14 30 0", SHADE, 1.4),
    line("M28 56v6M36 56v6", WHITE, 1.5),
  ],
  collar: (colour) => [
    filled(SHOULDERS, colour),
    filled("M25 46l7 7-6 4-5-8zM39 46l-7 7 6 4 5-8z", WHITE),
    filled(oval(32, 57, 1) + oval(32, 61.5, 1), WHITE),
  ],
  jacket: (colour) => [
    filled(SHOULDERS, colour),
    filled(SHIRT_FRONT, WHITE),
    filled("M25 47l-5 7 4 1-2 2 7 7zM39 47l5 7-4 1 2 2-7 7z", SHADE),
  ],
  agbada: (colour) => [
    filled(ROBE, colour),
    line("M23 49v7l9 6 9-6v-7M28 54l4 3 4-3", GOLD, 1.6),
    line("M14 53l-2 11M50 53l2 11", SHADE, 1.5),
  ],
  jersey: (colour) => [
    filled(SHOULDERS, colour),
    line("M24 48l8 6 8-6M17 53l-2 11M47 53l2 11", WHITE, 2),
    line("M29.5 57.5h5l-3 6", WHITE, 1.8),
  ],
  overalls: (colour) => [
    filled(SHOULDERS, "#f7d9a8"),
    filled("M20 49l5-1.5V56h14v-8.5l5 1.5v15H20z", colour),
    filled(pair(9.5, 57, 1.3), GOLD),
  ],
  stripes: (colour) => [
    filled(SHOULDERS, colour),
    line("M19 52h26M14.5 57h35M11.5 62h41", "#ffffffc0", 2.2),
  ],
  camo: (colour) => [
    filled(SHOULDERS, colour),
    filled(oval(20, 56, 5, 2.5) + oval(37, 60, 6, 2.5) + oval(42, 53, 3, 2), "#1c2a1680"),
    filled(oval(27, 61, 4, 2) + oval(47, 59, 3.5, 2.5) + oval(15, 62, 3, 1.5), "#f3ecc470"),
  ],
  dress: (colour) => [
    filled("M19 50l4-2 2 7q7 4 14 0l2-7 4 2 1 14H18z", colour),
    filled(pair(8, 60, 1.2) + oval(32, 61.5, 1.2), WHITE),
  ],
  tuxedo: (colour) => [
    filled(SHOULDERS, INK),
    filled(SHIRT_FRONT, WHITE),
    filled("M26 51l12 6v-6l-12 6z", colour),
    filled("M43 57l2-3 2 3z", WHITE),
  ],
  spacesuit: (colour) => [
    filled(ROBE, "#eef1f8"),
    line("M17 47q15 10 30 0", "#8f9bb8", 5),
    filled("M25 57h14v7H25z", colour),
    filled(pair(3, 60.5, 1.4), GOLD),
  ],
  royal: (colour) => [
    filled(ROBE, colour),
    line("M14 52q6-4 10-2l4 14M50 52q-6-4-10-2l-4 14", WHITE, 7),
    filled(pair(15, 51, 0.8, 1.3) + pair(7.5, 54, 0.8, 1.3), INK),
    filled(oval(32, 57, 3.4), GOLD),
  ],
  hero: (colour) => [
    filled("M2 64l10-24 20 8 20-8 10 24z", "#d92f48"),
    filled(SHOULDERS, colour),
    filled("M34 52l-7 7h4l-1 5 7-7.5h-4z", GOLD),
  ],
};

export function bodyPaths(avatar: Avatar): Shape[] {
  const skin = SKINS[avatar.skin];
  const neck = "M27 42h10v6q-5 5-10 0z";
  return [
    filled("M10 64q1-16 22-16t22 16z", skin),
    ...OUTFITS[avatar.outfit](OUTFIT_COLOURS[avatar.outfit_colour]),
    filled(neck, skin),
    filled(neck, "#21182f1c"),
  ];
}
