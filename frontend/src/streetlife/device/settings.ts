import { reducedMotion, remembered } from "../../shell";
import type { Language } from "../engine/vocabulary";

export const LETTERS_A_SECOND = { slow: 25, normal: 60, fast: 140, instant: Infinity };

const deviceLanguage = globalThis.navigator?.language.startsWith("th") ? "th" : "en";

export const language = remembered<Language>("street.language", deviceLanguage);
export const textSpeed = remembered<keyof typeof LETTERS_A_SECOND>("street.text-speed", "normal");
export const motion = remembered<"device" | "reduce" | "full">("street.motion", "device");
export const tipsOn = remembered("street.tips", true);
export const tipsSeen = remembered<string[]>("street.tips-seen", []);
export const guestName = remembered("street.name", "");
/** Tells one guest from another, and says nothing else about them. */
export const deviceId = remembered("street.device", crypto.randomUUID());

export function isStill(): boolean {
  return motion.value === "device" ? reducedMotion() : motion.value === "reduce";
}
