import { Gamepad2 } from "lucide-preact";
import type { Schemas } from "../shell/api/client";
import type { Feature } from "../shell/extend";

/** A table or arcade game's whole screen. Without `onClose`, it closes as a sheet does. */
interface GameScreenProps {
  info: Schemas["GameInfo"];
  onClose?: () => void;
}

declare module "../shell/extend" {
  interface Sheets {
    games: NoProps;
    game: { id: string };
    /** A sheet of its own, so that it opens over a game in progress and not in its place. */
    versus: { id: string; challenge: string };
    "game-challenge": { to: string; name: string };
    heist: NoProps;
  }
  interface Slots {
    "table-game": GameScreenProps;
    "arcade-game": GameScreenProps;
  }
  interface Pushes {
    game_challenge: Schemas["GameChallenge"];
  }
}

export default {
  pages: [{ path: "/games/:id?", title: "Games", load: () => import("./hub/GamesPage") }],
  sheets: {
    games: () => import("./hub/GamesSheet"),
    game: () => import("./hub/GamePanel"),
    versus: () => import("./hub/GamePanel"),
    "game-challenge": () => import("./hub/ChallengeSheet"),
    heist: () => import("./heist/HeistSheet"),
  },
  menu: [{ label: "Games", icon: Gamepad2, section: "play", order: 20, sheet: "games" }],
  slots: {
    home: [{ order: 5, load: () => import("./hub/GamesButton") }],
    overlay: [{ order: 40, load: () => import("./hub/Invitations") }],
    player: [{ order: 50, load: () => import("./hub/ChallengeButton") }],
    shift: [{ order: 0, load: () => import("./hub/ShiftGames") }],
    inside: [{ order: 40, load: () => import("./hub/GamesHere") }],
  },
} satisfies Feature;
