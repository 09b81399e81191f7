import { navigate, remembered, route, toast } from "../shell";

/** Null until the player has chosen. */
export const prefersLite = remembered<boolean | null>("lite", null);
export const showsFamousPlaces = remembered("famous-places", true);

/** Show Lite without remembering it, so that the next visit tries the city again. */
export function fallBackToLite(reason?: string): void {
  navigate(`/lite${route.peek().search}`, { replace: true });
  if (reason) toast(reason, "info");
}

export function chooseLite(): void {
  prefersLite.value = true;
  navigate("/lite");
}
