/** What each piece of furniture is for, and the room it takes. Lite reads this, so no three.js. */

export interface Piece {
  /** Across, high and deep, in metres. A piece faces +z. */
  size: readonly [number, number, number];
  /** Flat on the floor or on a wall, so nobody walks round it. */
  flat?: true;
  /** How far across each seat is. */
  seats?: readonly number[];
  offers?: "menu" | "dj_deck" | "photo_booth" | "dance_floor";
  game?: string;
}

export const PIECES = {
  chair: { size: [0.5, 0.9, 0.5], seats: [0] },
  stool: { size: [0.45, 0.5, 0.45], seats: [0] },
  armchair: { size: [0.9, 0.9, 0.8], seats: [0] },
  sofa: { size: [2, 0.9, 0.8], seats: [-0.45, 0.45] },
  bench: { size: [1.9, 0.9, 0.5], seats: [-0.45, 0.45] },
  stand: { size: [3.4, 1.6, 0.6], seats: [-1, 0, 1] },

  table: { size: [1.1, 0.8, 1.1] },
  long_table: { size: [2.8, 0.8, 1.1] },
  coffee_table: { size: [1.2, 0.4, 0.6] },
  desk: { size: [1.5, 1.2, 0.7] },
  school_desk: { size: [1, 0.8, 0.5] },
  counter: { size: [3, 1.3, 0.7], offers: "menu" },
  reception: { size: [3, 1.3, 0.7] },
  teller: { size: [2.2, 2, 0.7] },
  trolley: { size: [1.6, 1.2, 0.9], offers: "menu" },
  cart: { size: [1.6, 2.2, 0.9], offers: "menu" },
  stall: { size: [2.4, 2.5, 1.2] },
  lectern: { size: [0.7, 1.2, 0.5] },

  dartboard: { size: [0.9, 2.2, 0.2], game: "darts" },
  pool_table: { size: [2.4, 0.9, 1.4], game: "pool" },
  piano: { size: [1.6, 1.3, 0.8], game: "piano" },
  karaoke: { size: [1.6, 1.7, 1.6], game: "karaoke" },
  quiz_screen: { size: [1.6, 2.2, 0.3], game: "trivia" },
  dice_table: { size: [1.5, 1, 1], game: "dice" },
  card_table: { size: [1.6, 0.9, 1.6], game: "blackjack" },
  chess_table: { size: [0.9, 1, 0.9], game: "chess" },
  cabinet: { size: [0.9, 1.9, 0.8] },
  target: { size: [1.2, 1.9, 0.6], game: "archery" },
  boxing_ring: { size: [4, 1.4, 4], game: "boxing-pads" },
  hoop: { size: [1.4, 3, 0.8], game: "free-throw" },
  goal: { size: [4, 2, 1], game: "penalties" },
  vault: { size: [2.6, 2.6, 0.4], game: "safecracker" },
  photo_booth: { size: [1.4, 2.3, 1.2], offers: "photo_booth" },
  dj_deck: { size: [2.4, 1.2, 0.8], offers: "dj_deck" },
  dance_floor: { size: [5, 0.1, 5], flat: true, offers: "dance_floor" },
  speaker: { size: [0.8, 1.8, 0.7] },

  rug: { size: [3.6, 0, 2.6], flat: true },
  plant: { size: [0.6, 1.5, 0.6] },
  lamp: { size: [0.4, 1.8, 0.4] },
  bookshelf: { size: [2, 2.4, 0.4] },
  bottles: { size: [3, 2.4, 0.3] },
  goods: { size: [2.4, 1.6, 0.6] },
  window: { size: [1.6, 2.7, 0], flat: true },
  skyline: { size: [4, 3, 0], flat: true },
  painting: { size: [1.3, 2.5, 0], flat: true },
  neon: { size: [3, 3, 0], flat: true },
  television: { size: [1.8, 1.6, 0.5] },
  fireplace: { size: [1.8, 3, 0.5] },
  easel: { size: [0.9, 1.9, 0.6] },
  balloons: { size: [0.4, 2.5, 0.4] },

  pillar: { size: [0.7, 3.2, 0.7] },
  blackboard: { size: [4, 2.6, 0], flat: true },
  timetable: { size: [2.6, 3, 0.2] },
  luggage: { size: [1.1, 0.9, 0.5] },
  bed: { size: [1.1, 1.6, 2.1] },
  cell: { size: [3, 2.6, 2.2] },
  statue: { size: [0.9, 2.4, 0.9] },
  dinosaur: { size: [4.4, 2.8, 1.4] },
  telescope: { size: [0.6, 1.6, 0.6] },
  altar: { size: [2.2, 2.4, 0.9] },
  stained_glass: { size: [1.2, 3, 0], flat: true },
  mihrab: { size: [2.2, 3, 0], flat: true },
  prayer_mats: { size: [7, 0, 1.3], flat: true },
  flag: { size: [0.4, 3, 0.4] },

  tree: { size: [0.8, 3.6, 0.8] },
  flowers: { size: [2, 0.6, 0.8] },
  pond: { size: [3.6, 0.5, 3.6], game: "angler" },
  fountain: { size: [3.2, 2.2, 3.2] },
  lamppost: { size: [0.3, 3, 0.3] },
  bunting: { size: [11, 3.2, 0], flat: true },
  facade: { size: [3, 4.2, 0.6] },
  carousel: { size: [4, 3.8, 4] },
  pitch: { size: [11, 0, 7], flat: true },
  train: { size: [12, 2.6, 2] },
  aeroplane: { size: [5, 2, 4] },
  ship: { size: [12, 3, 3] },
  container: { size: [3, 1.4, 1.3] },
  crane: { size: [1, 4.6, 1], game: "tower-crane" },
  bricks: { size: [1.3, 0.8, 0.9] },
  solar_panel: { size: [2, 1.3, 1.2] },
  tent: { size: [2.8, 2, 2.4] },
} as const satisfies Record<string, Piece>;

export type PieceId = keyof typeof PIECES;
