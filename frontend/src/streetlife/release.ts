import type { Written } from "./engine/vocabulary";

/** The version that players see. A release that they would notice raises it and rewrites its line. */
export const RELEASE: { version: string } & Written<"headline"> = {
  version: "1.0",
  headline_en: "Fifteen cities, and many ways home",
  headline_th: "สิบห้าเมือง กับอีกหลายทางกลับบ้าน",
};
