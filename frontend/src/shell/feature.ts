import type { Feature } from "./extend";

export default {
  pages: [{ path: "/login", title: "Sign in", load: () => import("./signin/LoginPage") }],
  sheets: {
    menu: () => import("./frame/MenuSheet"),
    wallet: () => import("./wallet/WalletSheet"),
  },
} satisfies Feature;
