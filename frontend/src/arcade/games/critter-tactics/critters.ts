/** Six families by four roles: one critter for each pair. */

export const FAMILIES = ["Ember", "Tide", "Leaf", "Storm", "Stone", "Dusk"] as const;
export const ROLES = ["Guard", "Brawler", "Archer", "Mystic"] as const;
export type Family = (typeof FAMILIES)[number];
export type Role = (typeof ROLES)[number];
export type Trait = Family | Role;
export const TRAITS: Trait[] = [...FAMILIES, ...ROLES];

export const SKILLS = {
  shell: "Grows a shield",
  smash: "Lands one huge blow",
  blast: "Blasts its target and those beside it",
  quake: "Hurts and dazes all around it",
  daze: "Stuns its target",
  chain: "Strikes three rivals at once",
  snipe: "Strikes the weakest rival",
  drain: "Steals health",
  mend: "Heals the most hurt friend",
  rally: "Raises the whole team's attack",
};
export type Skill = keyof typeof SKILLS;

export interface Species {
  family: Family;
  role: Role;
  cost: number;
  skill: Skill;
}

export const CRITTERS = {
  Kilnback: { family: "Ember", role: "Guard", cost: 1, skill: "shell" },
  Flarret: { family: "Ember", role: "Brawler", cost: 2, skill: "smash" },
  Wickwing: { family: "Ember", role: "Archer", cost: 3, skill: "blast" },
  Sunmane: { family: "Ember", role: "Mystic", cost: 4, skill: "blast" },
  Clampet: { family: "Tide", role: "Guard", cost: 2, skill: "daze" },
  Snapfin: { family: "Tide", role: "Brawler", cost: 3, skill: "drain" },
  Spittle: { family: "Tide", role: "Archer", cost: 1, skill: "smash" },
  Jellume: { family: "Tide", role: "Mystic", cost: 2, skill: "mend" },
  Stumpkin: { family: "Leaf", role: "Guard", cost: 3, skill: "mend" },
  Snippet: { family: "Leaf", role: "Brawler", cost: 1, skill: "smash" },
  Pricklet: { family: "Leaf", role: "Archer", cost: 2, skill: "chain" },
  Dewbell: { family: "Leaf", role: "Mystic", cost: 1, skill: "mend" },
  Nimbaa: { family: "Storm", role: "Guard", cost: 2, skill: "rally" },
  Zaproo: { family: "Storm", role: "Brawler", cost: 4, skill: "chain" },
  Buzzbolt: { family: "Storm", role: "Archer", cost: 1, skill: "daze" },
  Thundowl: { family: "Storm", role: "Mystic", cost: 3, skill: "chain" },
  Tuskarn: { family: "Stone", role: "Guard", cost: 4, skill: "quake" },
  Molehat: { family: "Stone", role: "Brawler", cost: 1, skill: "quake" },
  Flintail: { family: "Stone", role: "Archer", cost: 3, skill: "snipe" },
  Prismite: { family: "Stone", role: "Mystic", cost: 2, skill: "rally" },
  Hushpuff: { family: "Dusk", role: "Guard", cost: 1, skill: "drain" },
  Prowlet: { family: "Dusk", role: "Brawler", cost: 2, skill: "snipe" },
  Webbit: { family: "Dusk", role: "Archer", cost: 4, skill: "daze" },
  Glimmet: { family: "Dusk", role: "Mystic", cost: 3, skill: "snipe" },
} satisfies Record<string, Species>;

export type Name = keyof typeof CRITTERS;
export const NAMES = Object.keys(CRITTERS) as Name[];

export interface Critter {
  name: Name;
  stars: number;
}

/** A family helps the whole team, and a role only its own. Percentages, for two and for four. */
export const BONUSES: Record<Trait, { gives: string; sizes: [number, number] }> = {
  Ember: { gives: "team attack", sizes: [14, 45] },
  Tide: { gives: "faster team skills", sizes: [35, 100] },
  Leaf: { gives: "team healing a second", sizes: [2, 5] },
  Storm: { gives: "team speed", sizes: [14, 45] },
  Stone: { gives: "less damage to the team", sizes: [12, 32] },
  Dusk: { gives: "team life steal", sizes: [18, 50] },
  Guard: { gives: "Guard health", sizes: [30, 80] },
  Brawler: { gives: "chance of a double Brawler hit", sizes: [30, 75] },
  Archer: { gives: "Archer attack", sizes: [25, 70] },
  Mystic: { gives: "Mystic skill power", sizes: [45, 120] },
};

const BUILDS: Record<Role, { health: number; attack: number; range: number; charge: number }> = {
  Guard: { health: 150, attack: 10, range: 1, charge: 25 },
  Brawler: { health: 105, attack: 17, range: 1, charge: 25 },
  Archer: { health: 62, attack: 16, range: 3, charge: 22 },
  Mystic: { health: 70, attack: 12, range: 2, charge: 40 },
};

export function statsOf({ name, stars }: Critter): (typeof BUILDS)[Role] {
  const { role, cost } = CRITTERS[name];
  const build = BUILDS[role];
  const size = (0.82 + cost * 0.18) * [1, 1.75, 3.1][stars - 1];
  return { ...build, health: build.health * size, attack: build.attack * size };
}

export function worth({ name, stars }: Critter): number {
  return CRITTERS[name].cost * [1, 3, 9][stars - 1];
}

export function has(name: Name, trait: Trait): boolean {
  return CRITTERS[name].family === trait || CRITTERS[name].role === trait;
}

/** Copies of one critter count once. */
export function countOf(team: readonly (Critter | null)[], trait: Trait): number {
  return new Set(team.flatMap((each) => (each && has(each.name, trait) ? [each.name] : []))).size;
}

export function bonusOf(team: readonly (Critter | null)[], trait: Trait): number {
  const tier = Math.min(Math.floor(countOf(team, trait) / 2), 2);
  return tier === 0 ? 0 : BONUSES[trait].sizes[tier - 1] / 100;
}
