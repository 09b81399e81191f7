/** The looks that a card or a poster can have, and how each is come by. */

export interface Theme {
  paper: string;
  ink: string;
  accent: string;
  /** A colour, and the way that it is blended over the scene. */
  wash?: [color: string, blend: GlobalCompositeOperation];
  ornament?: "sunrise" | "rain" | "lanterns" | "rules" | "stars" | "tubes" | "frame";
  /** How many achievements unlock it. Without this, it comes from the Arcade's prize counter. */
  achievements?: number;
}

const BY_ID = {
  dusk: { paper: "#1a1529", ink: "#f4e9dc", accent: "#f5bd87", achievements: 0 },
  dawn: {
    paper: "#fdeedd",
    ink: "#47304f",
    accent: "#b5493f",
    wash: ["#ffb070aa", "soft-light"],
    ornament: "sunrise",
    achievements: 3,
  },
  monsoon: {
    paper: "#12292f",
    ink: "#dff1ee",
    accent: "#8fdcc8",
    wash: ["#3f9a9abb", "color"],
    ornament: "rain",
    achievements: 7,
  },
  lantern: {
    paper: "#3a1218",
    ink: "#ffe9d2",
    accent: "#ffb45c",
    wash: ["#ff7a3c66", "overlay"],
    ornament: "lanterns",
    achievements: 12,
  },
  notebook: {
    paper: "#f4efe2",
    ink: "#2c3550",
    accent: "#a33b3b",
    wash: ["#a08a64", "color"],
    ornament: "rules",
    achievements: 17,
  },
  starlight: {
    paper: "#0a0d2b",
    ink: "#e8ebff",
    accent: "#b9c4ff",
    wash: ["#6470e0", "multiply"],
    ornament: "stars",
    achievements: 22,
  },
  neon: {
    paper: "#120a2e",
    ink: "#b8fbff",
    accent: "#ff6fe0",
    wash: ["#b02bff55", "overlay"],
    ornament: "tubes",
  },
  gilded: {
    paper: "#21160a",
    ink: "#fff1cf",
    accent: "#ffd76a",
    wash: ["#b8904ccc", "color"],
    ornament: "frame",
  },
} satisfies Record<string, Theme>;

export type ThemeId = keyof typeof BY_ID;

export const THEMES: Record<ThemeId, Theme> = BY_ID;
export const THEME_IDS = Object.keys(THEMES) as ThemeId[];

export function themesFor(earned: number, bought: string[]): ThemeId[] {
  return THEME_IDS.filter((id) => {
    const { achievements } = THEMES[id];
    return achievements === undefined ? bought.includes(id) : earned >= achievements;
  });
}
