import { House } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    house: NoProps;
  }
}

const card = () => import("./HouseCard");

export default {
  sheets: { house: () => import("./HouseSheet") },
  menu: [
    { label: "My house", icon: House, section: "mine", order: 22, sheet: "house", signedIn: true },
  ],
  slots: {
    city: [{ order: 10, load: () => import("./HomeButton") }],
    inside: [{ order: 10, load: card }],
    place: [{ order: 5, load: card }],
    player: [{ order: 30, load: () => import("./VisitButton") }],
  },
} satisfies Feature;
