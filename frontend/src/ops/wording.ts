/** An epoch second as a local date and time. */
export function formatMoment(epochSeconds: number): string {
  return new Date(epochSeconds * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** `passive_income` as "Passive income". */
export function spelledOut(code: string): string {
  const words = code.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Typed mint such as `-₥1,200.5` in hundredths, or null if it is not an amount. */
export function parseMint(typed: string): number | null {
  const parts = /^([+−-]?)₥?(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d{1,2}))?$/.exec(
    typed.replaceAll(" ", ""),
  );
  if (!parts) return null;
  const [, sign, whole, fraction = ""] = parts;
  const size = Number(whole.replaceAll(",", "") + fraction.padEnd(2, "0"));
  return sign === "-" || sign === "−" ? -size : size;
}
