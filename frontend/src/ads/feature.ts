import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    ad: { id: string };
  }
}

export default {
  sheets: { ad: () => import("./AdSheet") },
  slots: { home: [{ order: 90, load: () => import("./AdSlot") }] },
} satisfies Feature;
