import { Megaphone } from "lucide-preact";
import type { OpsPanel } from "../ops/panels";

export default {
  id: "ads",
  label: "Ads",
  icon: Megaphone,
  order: 60,
  load: () => import("./ops/AdsPanel"),
} satisfies OpsPanel;
