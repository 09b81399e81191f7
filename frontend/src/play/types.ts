import type { Schemas } from "../shell";

export type Town = Schemas["Town"];
export type Rules = Schemas["RoundRules"];
export type Light = Schemas["Light"];
export type Play = Schemas["Play"];
export type Duel = Schemas["Duel"];
export type Turn = Schemas["Turn"];
export type RoundResult = Schemas["RoundResult"];
export type Role = Duel["you"];
export type Throw = NonNullable<Duel["your_throw"]>;
