import { Smile } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    avatar: NoProps;
  }
}

export default {
  sheets: { avatar: () => import("./AvatarSheet") },
  menu: [
    { label: "My look", icon: Smile, section: "mine", order: 20, sheet: "avatar", signedIn: true },
  ],
} satisfies Feature;
