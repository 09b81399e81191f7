import type { Signal } from "@preact/signals";
import { reducedMotion, remembered } from "../../shell";
import type { Language } from "../engine/vocabulary";

export const LETTERS_A_SECOND = { slow: 25, normal: 60, fast: 140, instant: Infinity };

const deviceLanguage = globalThis.navigator?.language.startsWith("th") ? "th" : "en";

export const LANGUAGES: Language[] = ["th", "en"];
export const TEXT_SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const MOTIONS = ["device", "reduce", "full"] as const;

/** A stored value that is none of the options gives way to the usual one. */
function oneOf<Value>(name: string, options: readonly Value[], usual: Value): Signal<Value> {
  const kept = remembered(name, usual);
  if (!options.includes(kept.peek())) kept.value = usual;
  return kept;
}

export const language = oneOf("street.language", LANGUAGES, deviceLanguage);
export const textSpeed = oneOf("street.text-speed", TEXT_SPEEDS, "normal");
export const motion = oneOf("street.motion", MOTIONS, "device");
export const tipsOn = remembered("street.tips", true);
export const tipsSeen = remembered<string[]>("street.tips-seen", []);
export const posterTheme = remembered("street.poster-theme", "dusk");
export const guestName = remembered("street.name", "");
/** Tells one guest from another, and says nothing else about them. */
export const deviceId = remembered("street.device", crypto.randomUUID());

export function isStill(): boolean {
  return motion.value === "device" ? reducedMotion() : motion.value === "reduce";
}
