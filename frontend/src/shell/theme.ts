import { computed, effect, signal } from "@preact/signals";
import { remembered } from "./remembered";

export type ThemeChoice = "auto" | "light" | "dark";

export const themeChoice = remembered<ThemeChoice>("theme", "auto");

const deviceIsDark = signal(false);

/** The theme on screen, with "auto" resolved. */
export const theme = computed(() => {
  if (themeChoice.value !== "auto") return themeChoice.value;
  return deviceIsDark.value ? "dark" : "light";
});

export function applyTheme(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  deviceIsDark.value = query.matches;
  query.addEventListener("change", () => {
    deviceIsDark.value = query.matches;
  });
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}

export function reducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
