import { Scale } from "lucide-preact";
import type { OpsPanel } from "../ops/panels";

export default {
  id: "legal",
  label: "Legal pages",
  icon: Scale,
  order: 900,
  load: () => import("./LegalPanel"),
} satisfies OpsPanel;
