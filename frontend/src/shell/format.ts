/** Hundredths as a player reads them: `₥1,200`, `₥26.66`, `−₥10`, and `+₥5` when signed. */
export function formatMint(hundredths: number, { signed = false } = {}): string {
  const digits = hundredths % 100 === 0 ? 0 : 2;
  const size = (Math.abs(hundredths) / 100).toLocaleString("en", { minimumFractionDigits: digits });
  if (hundredths < 0) return `−₥${size}`;
  return signed && hundredths > 0 ? `+₥${size}` : `₥${size}`;
}

/** Seconds as `m:ss`, never below zero. */
export function formatCountdown(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** An epoch second as the player's local time of day. */
export function formatTime(epochSeconds: number): string {
  return new Date(epochSeconds * 1000).toLocaleTimeString([], { timeStyle: "short" });
}

/** An epoch second as the player's local day, such as "Friday 25 December". */
export function formatDay(epochSeconds: number): string {
  const date = new Date(epochSeconds * 1000);
  return date.toLocaleDateString([], { weekday: "long", day: "numeric", month: "long" });
}
