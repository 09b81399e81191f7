import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    /** `kind` is one that the server registered with `reports.reportable`. */
    report: { kind: string; id: string };
  }
}

export default {
  sheets: { report: () => import("./ReportSheet") },
  slots: { player: [{ order: 90, load: () => import("./ReportButton") }] },
} satisfies Feature;
