import type { Feature } from "../shell/extend";

export default {
  pages: [
    { path: "/privacy", title: "Privacy", load: () => import("./Privacy") },
    { path: "/terms", title: "Terms", load: () => import("./Terms") },
    { path: "/adults", title: "18 and over", load: () => import("./Adults") },
  ],
} satisfies Feature;
