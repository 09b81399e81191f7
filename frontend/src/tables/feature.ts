import type { Schemas } from "../shell/api/client";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    table: { id: string };
    /** A sheet of its own, so that it opens over a table in play and not in its place. */
    invitation: { id: string };
  }
  interface Pushes {
    table: Schemas["TableView"];
    table_invitation: Schemas["TableView"];
  }
}

export default {
  sheets: {
    table: () => import("./host/TableSheet"),
    invitation: () => import("./host/InvitationSheet"),
  },
  slots: {
    "table-game": [{ order: 0, load: () => import("./host/TableGame") }],
    player: [{ order: 51, load: () => import("./host/InviteButtons") }],
  },
} satisfies Feature;
