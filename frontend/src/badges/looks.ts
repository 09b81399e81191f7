import type { Schemas } from "../shell";

export type Badge = Schemas["Badge"];

interface Family {
  label: string;
  colour: string;
  /** Its outline, in a box of 100 with the emblem at (50, 46). */
  shape: string;
}

/** A shape whose corners are in turn `outer` and `inner` from the emblem. */
function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${(50 + reach * Math.sin(angle)).toFixed(1)} ${(46 - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

export const FAMILIES: Record<string, Family> = {
  ghosts: {
    label: "Haunting",
    colour: "#2f86dd",
    shape: "M18 44a32 32 0 0 1 64 0v36l-11-6-10 7-11-7-11 7-10-7-11 6z",
  },
  hunting: {
    label: "Hunting",
    colour: "#dd6420",
    shape: "M50 11l32 9v26q0 25-32 38-32-13-32-38V20z",
  },
  town: { label: "Around town", colour: "#3f9b4a", shape: "M50 9l34 22v47H16V31z" },
  adventures: { label: "Adventures", colour: "#7a52e0", shape: star(8, 39, 32) },
  people: {
    label: "People",
    colour: "#dd4a86",
    shape: "M50 20c14-17 38-6 36 17-2 22-22 38-36 46-14-8-34-24-36-46-2-23 22-34 36-17z",
  },
  money: { label: "Making a living", colour: "#119b74", shape: "M50 11a35 35 0 1 0 .01 0z" },
  games: {
    label: "Games",
    colour: "#1495a8",
    shape: "M30 13h40q13 0 13 13v40q0 13-13 13H30q-13 0-13-13V26q0-13 13-13z",
  },
  sport: { label: "Sport", colour: "#3453b8", shape: star(3, 38, 38) },
  streaks: { label: "Streaks", colour: "#dc3a3a", shape: star(14, 39, 33) },
};

export const TIERS: Record<Badge["tier"], { label: string; metal: string; stars: number }> = {
  bronze: { label: "Bronze", metal: "#d9955b", stars: 1 },
  silver: { label: "Silver", metal: "#c3cddd", stars: 2 },
  gold: { label: "Gold", metal: "#ffc933", stars: 3 },
  legendary: { label: "Legendary", metal: "#f3a6ff", stars: 4 },
};

export const HALO = star(16, 47, 36);
