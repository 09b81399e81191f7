const MEDALS = [
  { word: "diamond", fromDays: 365, colour: "#a9e8f5" },
  { word: "gold", fromDays: 180, colour: "#f5cf62" },
  { word: "silver", fromDays: 60, colour: "#cfd2dc" },
] as const;
const BRONZE = { word: "bronze", fromDays: 0, colour: "#cf8f5c" } as const;

export function medalFor(days: number): (typeof MEDALS)[number] | typeof BRONZE {
  return MEDALS.find(({ fromDays }) => days >= fromDays) ?? BRONZE;
}
