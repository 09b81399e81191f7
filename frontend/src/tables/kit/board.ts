/** What every `Board.tsx` is given. `view` has the shape of the game's view on the server. */
export interface BoardProps<View> {
  view: View;
  /** The seat that sits at the bottom. */
  you: number;
  turn: number;
  /** How many moves have been made. As a key, it restarts an animation. */
  number: number;
  names: string[];
  /** The view one move ago and who then moved, if that was on screen. */
  before?: View;
  mover: number | null;
}

export interface Point {
  x: number;
  y: number;
}

export const INK = "#2c2446";
export const CREAM = "#fff8e7";

export const GOLD = "#ffd75e";

export const upTo = (count: number): number[] => [...Array(count).keys()];

/** The other seats, clockwise from yours. */
export function rivalsOf(you: number, seats: number): number[] {
  return upTo(seats - 1).map((step) => (you + step + 1) % seats);
}

/** Where the middle of one of `count` things goes, in a row centred on the table. */
export function spread(index: number, count: number, pitch: number, width = 300): number {
  return 180 + (index - (count - 1) / 2) * Math.min(pitch, width / Math.max(count - 1, 1));
}
