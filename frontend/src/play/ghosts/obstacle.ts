import { formatCountdown, formatMint, me, now } from "../../shell";
import type { Light, Town } from "../types";

/** Why this ghost cannot be challenged now, to save a refusal from the server; else null. */
export function obstacleTo(light: Light, town: Town): string | null {
  const player = me.value;
  if (light.id === player?.id) return "This is your light. Hunters tap it to challenge you.";
  if (town.phase === "join")
    return `The hunt starts in ${formatCountdown(town.hunt_at - now.value)}.`;
  if (light.state === "golden") return "Golden ghosts are safe for the rest of the game.";
  if (light.state === "duel") return "They are in a duel. Try again in a moment.";
  if (!player) return null;
  if (player.play.role === "ghost") return "Ghosts cannot hunt in the same game.";
  const rest = (player.play.cooldown_until ?? 0) - now.value;
  if (rest > 0) return `Catch your breath: next duel in ${formatCountdown(rest)}.`;
  if (player.mint < town.rules.duel_fee && !player.pursuits.questing.moves.duel)
    return `You need ${formatMint(town.rules.duel_fee)} to challenge.`;
  return null;
}
