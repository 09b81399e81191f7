/** Fetches a real-time game's code when it is opened, and not before. */

import type { About } from "../engine/about";
import type { Rules, State } from "../engine/rules";
import type { View } from "../engine/view";

export interface Game {
  id: string;
  about: About;
  rules: Rules<State>;
  view: View<State>;
}

const parts = import.meta.glob(
  [
    "../score/*/{about.json,rules.ts,view.ts}",
    "../../arcade/games/*/{about.json,rules.ts,view.ts}",
  ],
  { import: "default" },
);

function part<T>(id: string, file: string): Promise<T> {
  const load = parts[`../score/${id}/${file}`] ?? parts[`../../arcade/games/${id}/${file}`];
  return load() as Promise<T>;
}

export async function loadGame(id: string): Promise<Game> {
  const [about, rules, view] = await Promise.all([
    part<About>(id, "about.json"),
    part<Rules<State>>(id, "rules.ts"),
    part<View<State>>(id, "view.ts"),
  ]);
  return { id, about, rules, view };
}
