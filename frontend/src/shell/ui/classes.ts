export type Tone = "plain" | "brand" | "money" | "free" | "duel" | "gold" | "danger";

/** Join class names, skipping those switched off. */
export function cx(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
