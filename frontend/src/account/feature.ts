import { ShieldUser } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    account: NoProps;
    /** `kind` is one that the server registered with `reports.reportable`. */
    report: { kind: string; id: string };
  }
}

export default {
  menu: [{ label: "Your data", icon: ShieldUser, order: 95, sheet: "account", signedIn: true }],
  sheets: { account: () => import("./AccountSheet"), report: () => import("./ReportSheet") },
  slots: { player: [{ order: 90, load: () => import("./ReportButton") }] },
} satisfies Feature;
