import type { Schemas } from "../shell";

export type Message = Schemas["ChatMessage"];
export type Draft = Schemas["NewMessage"];

/** Someone to write to. Without `avatar`, their face is fetched. */
export interface Correspondent {
  id: string;
  name: string;
  avatar?: Schemas["Avatar"] | null;
}

export type Destination = "city" | "place" | Correspondent;
