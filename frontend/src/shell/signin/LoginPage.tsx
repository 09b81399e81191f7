import { useEffect } from "preact/hooks";
import { navigate } from "../routing/router";

/** Signing in is a pop-up over the town, so its own address leads there. */
export default function LoginPage(): null {
  useEffect(() => navigate("/?signin=1", { replace: true }), []);
  return null;
}
