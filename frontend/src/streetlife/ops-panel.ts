import { HandCoins } from "lucide-preact";
import type { OpsPanel } from "../ops/panels";

export default {
  id: "spare-change",
  label: "Spare Change",
  icon: HandCoins,
  order: 80,
  load: () => import("./ops/StreetPanel"),
} satisfies OpsPanel;
