import type { Schemas } from "../shell/api/client";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    "place-menu": { dishes: readonly Schemas["Dish"][] };
    "dj-deck": NoProps;
    "photo-booth": NoProps;
  }
  interface Pushes {
    sprayed: Schemas["Sprayed"];
  }
}

export default {
  sheets: {
    "place-menu": () => import("./MenuSheet"),
    "dj-deck": () => import("./DeckSheet"),
    "photo-booth": () => import("./BoothSheet"),
  },
  slots: { inside: [{ order: -10, load: () => import("./Inside") }] },
} satisfies Feature;
