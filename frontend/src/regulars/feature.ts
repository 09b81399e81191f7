import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    regular: { id: string; name: string; title: string };
  }
}

export default {
  sheets: { regular: () => import("./RegularSheet") },
  slots: { inside: [{ order: 22, load: () => import("./RegularsHere") }] },
} satisfies Feature;
