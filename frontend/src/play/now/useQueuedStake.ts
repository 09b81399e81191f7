import { useEffect } from "preact/hooks";
import { play, town, useAction } from "../../shell";
import { stake } from "./StakeButton";

/** Keeps the promise of "Ghost me next hour". The browser stakes, so nobody absent ever does. */
export function useQueuedStake(): void {
  const { run } = useAction(stake);
  const round = town.value?.phase === "join" ? town.value.round : null;
  const standing = play.value;
  const due =
    standing?.round === round && standing.queued_round === round && standing.role === "hunter";
  useEffect(() => {
    if (due) run();
  }, [due]);
}
