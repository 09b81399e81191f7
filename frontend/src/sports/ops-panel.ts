import { Trophy } from "lucide-preact";
import type { OpsPanel } from "../ops/panels";

export default {
  id: "sport",
  label: "Sport",
  icon: Trophy,
  order: 70,
  load: () => import("./BooksPanel"),
} satisfies OpsPanel;
