import {
  ChartColumn,
  Flag,
  ScrollText,
  SlidersHorizontal,
  Swords,
  UserSearch,
} from "lucide-preact";
import type { OpsPanel } from "./panels";

export default [
  {
    id: "figures",
    label: "Figures",
    icon: ChartColumn,
    order: 0,
    load: () => import("./figures/FiguresPanel"),
  },
  {
    id: "reports",
    label: "Reports",
    icon: Flag,
    order: 10,
    load: () => import("./reports/ReportsPanel"),
  },
  {
    id: "players",
    label: "Players",
    icon: UserSearch,
    order: 20,
    load: () => import("./players/PlayersPanel"),
  },
  {
    id: "rounds",
    label: "Rounds",
    icon: Swords,
    order: 30,
    load: () => import("./rounds/RoundsPanel"),
  },
  {
    id: "settings",
    label: "Settings",
    icon: SlidersHorizontal,
    order: 40,
    load: () => import("./settings/SettingsPanel"),
  },
  { id: "log", label: "Log", icon: ScrollText, order: 1000, load: () => import("./LogPanel") },
] satisfies OpsPanel[];
