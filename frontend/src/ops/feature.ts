import type { Feature } from "../shell/extend";

export default {
  pages: [{ path: "/ops/:panel?/:detail?", title: "Console", load: () => import("./Console") }],
} satisfies Feature;
