import { cellAt, type Grid } from "../../boards/grid";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

const THEMES = {
  "An animal": "GOAT FROG DUCK ZEBRA CAMEL TIGER MONKEY RABBIT TURTLE GIRAFFE LEOPARD OSTRICH",
  "Something to eat":
    "RICE SOUP CAKE MANGO BREAD HONEY TOMATO PEPPER CARROT CASSAVA COCONUT PANCAKE",
  "A country": "PERU CUBA TOGO GHANA KENYA JAPAN BRAZIL CANADA UGANDA NIGERIA JAMAICA MOROCCO",
  "A place in town":
    "BANK PARK CLUB HOTEL TOWER PLAZA MARKET SCHOOL BRIDGE LIBRARY STATION AIRPORT",
  "To do with music":
    "DRUM SONG BAND PIANO FLUTE CHOIR GUITAR VIOLIN MELODY TRUMPET CONCERT HARMONY",
  "The weather": "RAIN WIND SNOW CLOUD STORM FROST BREEZE SHOWER BRIGHT THUNDER RAINBOW DRIZZLE",
  "Something to wear":
    "COAT SOCK BELT SHIRT SCARF GLOVE JACKET SANDAL HELMET UNIFORM SWEATER GLASSES",
  "A job": "CHEF MAID COOK PILOT NURSE JUDGE FARMER DOCTOR TAILOR TEACHER DENTIST PLUMBER",
  "A way to travel":
    "TAXI SHIP BIKE TRAIN FERRY WAGON ROCKET GLIDER SLEDGE BALLOON SCOOTER TRACTOR",
  "In the kitchen": "FORK OVEN BOWL SPOON PLATE KNIFE KETTLE FRIDGE TEAPOT TOASTER BLENDER SPATULA",
};

export interface WordScramble extends State {
  unseen: { theme: string; word: string }[];
  solved: number;
  theme: string;
  word: string;
  tiles: string[];
  /** The tiles used so far, in order. */
  picked: number[];
  age: number;
  showing: number;
}

export function tileGrid(count: number): Grid {
  const columns = count > 4 ? Math.ceil(count / 2) : count;
  return {
    x: 180 - columns * 40,
    y: 340,
    columns,
    rows: Math.ceil(count / columns),
    wide: 80,
    tall: 84,
  };
}

export function spelt({ picked, tiles }: WordScramble): string {
  return picked.map((tile) => tiles[tile]).join("");
}

/** Letters given away as time passes, so that nobody stays stuck. */
export function hints({ age, word }: WordScramble): number {
  return Math.min(word.length - 1, Math.floor(age / seconds(4)));
}

function nextWord(state: WordScramble): WordScramble {
  const letters = Math.min(7, 4 + Math.floor(state.solved / 3));
  const index = Math.max(
    0,
    state.unseen.findIndex(({ word }) => word.length === letters),
  );
  Object.assign(state, state.unseen.splice(index, 1)[0], { age: 0 });
  do state.tiles = state.dice.shuffled([...state.word]);
  while (state.tiles.join("") === state.word);
  return state;
}

function pick(state: WordScramble, tile: number): void {
  state.picked.push(tile);
  cue(state, "tile", 180, 250);
  if (state.picked.length < state.word.length) return;
  state.showing = seconds(0.7);
  if (spelt(state) === state.word)
    award(state, (state.word.length - hints(state)) * 3, "word", 180, 250);
  else award(state, -2, "muddle", 180, 250);
}

export default {
  init(start) {
    const words = Object.entries(THEMES).flatMap(([theme, list]) =>
      list.split(" ").map((word) => ({ theme, word })),
    );
    return nextWord({
      ...start,
      unseen: start.dice.shuffled(words),
      solved: 0,
      theme: "",
      word: "",
      tiles: [],
      picked: [],
      age: 0,
      showing: 0,
    });
  },

  step(state, input) {
    if (state.showing > 0) {
      state.showing -= 1;
      if (state.showing > 0) return;
      const isRight = spelt(state) === state.word;
      state.picked = [];
      state.solved += Number(isRight);
      state.over = state.unseen.length === 0;
      if (isRight && !state.over) nextWord(state);
      return;
    }
    state.age += 1;
    if (!input.pressed("touch")) return;
    const tile = cellAt(tileGrid(state.tiles.length), input);
    if (input.y < 310) state.picked.pop();
    else if (state.tiles[tile] && !state.picked.includes(tile)) pick(state, tile);
  },
} satisfies Rules<WordScramble>;
