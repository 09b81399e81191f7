import type { Schemas } from "../shell";

export type Board = Schemas["SportBoard"];
export type Listing = Schemas["SportListing"];
export type Match = Schemas["SportMatch"];
export type Play = Schemas["SportPlay"];
export type Fan = Schemas["SportFan"];
export type SportId = Match["sport"];
export type Side = Play["side"];
export type Outcome = Side | "draw";

export const SIDES = ["home", "away"] as const;
