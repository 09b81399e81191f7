import { useEffect } from "preact/hooks";
import { sound } from "../../shell";

const RING_EVERY_SECONDS = 5;

/** Calls a ghost back from another tab or a pocket: a sound, a buzz and the tab's title. */
export function useAlarm(secondsLeft: number): void {
  const ring = Math.ceil(secondsLeft / RING_EVERY_SECONDS);
  useEffect(() => {
    sound.play("alert");
    // Browsers refuse, and log an error, until the player has touched the page.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }, [ring]);

  useEffect(() => {
    const usual = document.title;
    document.title = `(${secondsLeft}) You are challenged!`;
    return () => {
      document.title = usual;
    };
  }, [secondsLeft]);
}
