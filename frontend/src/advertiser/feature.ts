import { Megaphone } from "lucide-preact";
import type { Feature } from "../shell/extend";

export default {
  pages: [
    { path: "/advertise", title: "Advertise", load: () => import("./booking/AdvertisePage") },
    {
      path: "/advertise/orders/:id",
      title: "Your order",
      load: () => import("./booking/OrderPage"),
    },
    { path: "/advertiser", title: "Your ads", load: () => import("./dashboard/AdvertiserPage") },
  ],
  menu: [{ label: "Advertise", icon: Megaphone, order: 85, href: "/advertise" }],
} satisfies Feature;
