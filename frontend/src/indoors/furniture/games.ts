import { cycle, radiating, spread } from "../../city/kit/arrange";
import type { Kit } from "../../city/kit/Kit";
import { lettering } from "../../city/kit/lettering";
import {
  BLUE,
  GLOW,
  IRON,
  lamp,
  RED,
  STEEL,
  shade,
  WHITE,
  WOOD,
  YELLOW,
} from "../../city/kit/paints";
import { beam, blob, column, cone, disc, star } from "../../city/kit/shapes";
import {
  BRASS,
  BRIGHTS,
  DARK_WOOD,
  type Drawing,
  FELT,
  framed,
  legs,
  roundTable,
  tableOf,
} from "./parts";

function bullseye(kit: Kit, y: number, radius: number, rings: number[]): void {
  rings.forEach((paint, ring) => {
    disc(kit, [0, y, 0.06 + ring * 0.006], radius * (1 - ring / rings.length), 16, paint);
  });
}

export const dartboard: Drawing = (kit) => {
  kit.box([0, 1.2, -0.03], [0.95, 0.95, 0.12], DARK_WOOD);
  bullseye(kit, 1.68, 0.42, [IRON, RED, WHITE, FELT, WHITE, RED]);
};

export const target: Drawing = (kit) => {
  for (const x of spread(2, 1)) beam(kit, [x, 0, 0], [0, 1.9, -0.05], 0.08, WOOD);
  beam(kit, [0, 0, -0.5], [0, 1.9, -0.05], 0.08, WOOD);
  bullseye(kit, 1.25, 0.62, [WHITE, IRON, BLUE, RED, YELLOW]);
  beam(kit, [0.1, 1.3, 0.1], [0.16, 1.36, 0.6], 0.03, WOOD);
};

export const pool_table: Drawing = (kit) => {
  legs(kit, [2.2, 0.6, 1.2], DARK_WOOD);
  kit.box([0, 0.56, 0], [2.4, 0.26, 1.4], DARK_WOOD, WOOD);
  kit.flat([0, 0.825, 0], 2.16, 1.16, FELT);
  for (const x of spread(3, 2.1)) {
    for (const z of spread(2, 1.12)) column(kit, [x, 0.82, z], [0.07, 0.012], 8, IRON, IRON);
  }
  BRIGHTS.forEach((paint, ball) => {
    blob(kit, [ball * 0.2 - 0.5, 0.88, Math.sin(ball * 2.4) * 0.35], [0.055, 0.055], 6, paint);
  });
  beam(kit, [-1.4, 0.92, 0.4], [-0.65, 0.86, 0.05], 0.03, 0xe8d5b0);
};

export const piano: Drawing = (kit) => {
  kit.box([0, 0, -0.18], [1.6, 1.3, 0.44], 0x33283a);
  kit.box([0, 0.64, 0.2], [1.6, 0.12, 0.36], 0x33283a, WHITE);
  spread(17, 1.4).forEach((x, key) => {
    if (![2, 6].includes(key % 7)) kit.box([x, 0.76, 0.14], [0.05, 0.02, 0.18], IRON);
  });
  for (const x of spread(2, 0.27)) kit.panel([x, 0.88, 0.05], 0.25, 0.32, WHITE);
};

export const karaoke: Drawing = (kit, colour) => {
  column(kit, [0, 0, 0], [0.85, 0.2], 16, lamp(colour), shade(colour, 0.5));
  column(kit, [0, 0.2, 0.2], [0.025, 1.25], 5, STEEL);
  blob(kit, [0, 1.5, 0.2], [0.075, 0.1], 6, IRON);
  kit.box([0, 0.2, -0.6], [0.1, 1.1, 0.08], IRON);
  kit.box([0, 1.2, -0.6], [1.1, 0.6, 0.08], IRON);
  lettering(kit, "SING", [0, 1.38, -0.55], 0.24, GLOW);
};

export const quiz_screen: Drawing = (kit) => {
  kit.box([0, 1, 0], [1.6, 1.2, 0.1], IRON);
  kit.panel([0, 1.06, 0.055], 1.48, 1.08, lamp(0x2c3f9a));
  lettering(kit, "TRIVIA", [0, 1.82, 0.07], 0.22, GLOW);
  for (const answer of [0, 1, 2, 3]) {
    const [x, y] = [answer % 2 ? 0.35 : -0.35, answer < 2 ? 1.46 : 1.16];
    kit.panel([x, y, 0.07], 0.62, 0.22, lamp(BRIGHTS[answer]));
  }
};

export const dice_table: Drawing = (kit) => {
  tableOf(kit, [1.5, 0.8, 1], 0xa32b3a, DARK_WOOD);
  for (const x of spread(2, 0.44)) {
    kit.place({ at: [x, 0.8, x / 3], turn: x * 2 }, () => {
      kit.box([0, 0, 0], [0.22, 0.22, 0.22], WHITE);
      disc(kit, [0, 0.11, 0.112], 0.035, 6, RED);
      for (const pip of spread(3, 0.12)) kit.flat([pip, 0.223, pip], 0.04, 0.04, IRON);
    });
  }
};

export const card_table: Drawing = (kit) => {
  roundTable(kit, 0.82, DARK_WOOD, FELT);
  spread(4, 0.8).forEach((x, place) => {
    kit.flat([x, 0.765, 0.25], 0.18, 0.26, WHITE);
    column(kit, [x * 0.6, 0.76, -0.3], [0.06, 0.06 + (place % 3) * 0.04], 8, WHITE, BRIGHTS[place]);
  });
};

export const chess_table: Drawing = (kit) => {
  tableOf(kit, [0.9, 0.74, 0.9], 0xf0dcae);
  spread(8, 0.7).forEach((x, file) => {
    spread(8, 0.7).forEach((z, rank) => {
      if ((file + rank) % 2) kit.flat([x, 0.745, z], 0.1, 0.1, DARK_WOOD);
      if (file < 2 || file > 5) cone(kit, [x, 0.74, z], [0.04, 0.13], 4, file < 2 ? WHITE : IRON);
    });
  });
};

export const cabinet: Drawing = (kit, colour) => {
  kit.box([0, 0, -0.12], [0.86, 1.6, 0.55], colour);
  kit.box([0, 0.82, 0.26], [0.86, 0.14, 0.3], colour, IRON);
  kit.box([0, 1.6, -0.04], [0.9, 0.3, 0.7], colour);
  lettering(kit, "PLAY", [0, 1.66, 0.32], 0.19, GLOW);
  framed(kit, [0, 1.06, 0.16], [0.62, 0.44], IRON, lamp(0x14305a));
  star(kit, [0, 1.28, 0.19], 0.16, lamp(colour));
  blob(kit, [-0.2, 1.04, 0.3], [0.05, 0.07], 6, RED);
};

export const goal: Drawing = (kit) => {
  for (const x of spread(2, 4)) kit.box([x, 0, 0.4], [0.12, 2, 0.12], WHITE);
  kit.box([0, 1.94, 0.4], [4.1, 0.12, 0.12], WHITE);
  for (const x of spread(15, 4)) beam(kit, [x, 2, 0.4], [x, 0, -0.5], 0.02, WHITE);
  for (const up of spread(7, 1)) {
    const [y, z] = [1 + up * 2, up * 0.9 - 0.05];
    beam(kit, [-2, y, z], [2, y, z], 0.02, WHITE);
  }
  blob(kit, [0, 0.17, 3], [0.18, 0.17], 8, WHITE);
};

export const vault: Drawing = (kit) => {
  kit.box([0, 0, -0.15], [2.6, 2.7, 0.35], 0x59637a);
  bullseye(kit, 1.35, 1.15, [IRON, STEEL, 0xb6c0d0, STEEL, 0xb6c0d0, STEEL, STEEL, BRASS]);
  kit.place({ at: [0, 1.35, 0.16] }, () => {
    radiating(kit, 6, () => kit.box([0, 0, 0], [0.08, 0.6, 0.08], BRASS));
  });
};

export const photo_booth: Drawing = (kit, colour) => {
  kit.box([0, 0, 0], [1.4, 2.3, 1.1], WHITE, colour);
  kit.box([0, 1.9, 0], [1.44, 0.38, 1.14], colour);
  lettering(kit, "PHOTO", [0, 1.97, 0.58], 0.25, GLOW);
  spread(6, 0.66).forEach((x, fold) => {
    kit.box(
      [x + 0.2, 0.4, 0.56],
      [0.135, 1.45, fold % 2 ? 0.04 : 0.1],
      cycle([0xc4283c, 0x9a1c2e], fold),
    );
  });
  for (const shot of [0, 1, 2])
    kit.panel([-0.46, 0.8 + shot * 0.33, 0.56], 0.26, 0.28, BRIGHTS[shot]);
};

export const dj_deck: Drawing = (kit, colour) => {
  kit.box([0, 0, 0], [2.4, 1, 0.8], IRON, 0x555b75);
  lettering(kit, "DJ", [0, 0.26, 0.41], 0.5, lamp(colour));
  for (const x of spread(2, 1.5)) {
    kit.spinning([x, 1, 0], [0, 1, 0], 3.5, () => {
      column(kit, [0, 0, 0], [0.33, 0.04], 14, STEEL, 0x14121c);
      kit.flat([0.05, 0.05, 0], 0.26, 0.14, lamp(colour));
    });
    for (const bar of [0, 1, 2, 3])
      kit.panel([x * 1.1, 0.2 + bar * 0.16, 0.41], 0.4, 0.1, lamp(BRIGHTS[3 - bar]));
  }
  kit.box([0, 1, 0], [0.5, 0.08, 0.55], STEEL, lamp(0x28c4e0));
};

/** Only the base: its lights change, so `ClubLights` draws them. */
export const dance_floor: Drawing = (kit) => kit.box([0, 0, 0], [5.14, 0.012, 5.14], 0x120e24);

export const speaker: Drawing = (kit, colour) => {
  kit.box([0, 0, -0.3], [0.8, 1.8, 0.7], IRON);
  for (const y of [0.48, 1.3])
    bullseye(kit, y, 0.32, [shade(colour, 1.2), 0x14121c, 0x14121c, STEEL]);
};
