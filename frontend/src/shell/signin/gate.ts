import { signal } from "@preact/signals";
import { me, meKnown, refreshMe } from "../live/player";

/** True while the sign-in pop-up covers the page. Anything animated should hold still. */
export const signInOpen = signal(false);

/** Resolve true once there is a player, asking them to sign in if need be; false if they decline. */
export async function requireSignIn(): Promise<boolean> {
  if (!meKnown.peek()) await refreshMe();
  if (me.peek()) return true;
  signInOpen.value = true;
  return new Promise((resolve) => {
    const stop = signInOpen.subscribe((open) => {
      if (open) return;
      stop();
      resolve(me.peek() !== null);
    });
  });
}
