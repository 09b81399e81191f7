import { useEffect } from "preact/hooks";
import { duel, isLive, me, openSheet, remembered, town } from "../shell";
import { LiveDuel } from "./duel/LiveDuel";
import { useQueuedStake } from "./now/useQueuedStake";

/** By player id, since several people can share a browser. */
const closedDuels = remembered<Record<string, string>>("closed-duels", {});
const shownResults = remembered<Record<string, number>>("shown-results", {});

/** What must reach a signed-in player on any screen: their duel, their results, a queued stake. */
export default function Interruptions() {
  const player = me.value;
  const latest = duel.value;
  const lastRound = player?.play.last_round;
  const showDuel =
    player && latest && (isLive(latest) || closedDuels.value[player.id] !== latest.id);
  useQueuedStake();

  useEffect(() => {
    if (!player || !lastRound || showDuel || shownResults.value[player.id] === lastRound) return;
    shownResults.value = { ...shownResults.value, [player.id]: lastRound };
    openSheet("results", { round: lastRound });
  }, [lastRound, showDuel]);

  if (!showDuel || !town.value) return null;
  const close = () => {
    closedDuels.value = { ...closedDuels.value, [player.id]: latest.id };
  };
  return (
    <LiveDuel
      key={latest.id}
      duel={latest}
      player={player}
      rules={town.value.rules}
      onClose={close}
    />
  );
}
