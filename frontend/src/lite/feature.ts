import { Building2, Wallet } from "lucide-preact";
import type { Feature } from "../shell/extend";

// One loader for both addresses, so that moving between them keeps the page mounted.
const load = () => import("./Lite");

export default {
  pages: [
    { path: "/lite/:tab?", load },
    // A richer home page takes this address by having a lower order.
    { path: "/", order: 100, load },
  ],
  tabs: [
    { id: "town", label: "Town", icon: Building2, order: 0, load: () => import("./TownTab") },
    {
      id: "wallet",
      label: "Wallet",
      icon: Wallet,
      order: 90,
      load: () => import("../shell/wallet/Wallet"),
    },
  ],
} satisfies Feature;
