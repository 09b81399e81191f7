/** The sound of the city: traffic and rain from filtered noise, with birds or crickets over it. */

import { range } from "../../games/engine/exact";
import { type Note, signInOpen, sound } from "../../shell";
import { cityUniforms } from "../kit/material";
import type { Layer } from "../layer";

const CALL_EVERY_MS = 2500;

function startNoise(isRaining: boolean): AudioContext {
  const context = new AudioContext();
  const buffer = new AudioBuffer({
    length: 2 * context.sampleRate,
    sampleRate: context.sampleRate,
  });
  buffer.copyToChannel(
    Float32Array.from(range(buffer.length), () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
  const play = (type: BiquadFilterType, frequency: number, gain: number) =>
    noise
      .connect(new BiquadFilterNode(context, { type, frequency }))
      .connect(new GainNode(context, { gain }))
      .connect(context.destination);
  play("lowpass", 240, 0.09);
  if (isRaining) play("bandpass", 4200, 0.025);
  noise.start();
  return context;
}

function wildlife(isDark: boolean): Note[] {
  const pitch = isDark ? 4300 : 2200 + Math.random() * 1200;
  return range(isDark ? 5 : 3).map((note) => ({
    hertz: isDark ? pitch : pitch * (1 + 0.12 * (note % 2)),
    at: note * (isDark ? 0.05 : 0.11),
    seconds: isDark ? 0.02 : 0.06,
    wave: "sine",
  }));
}

export const ambience: Layer = (city) => {
  city.watch(() => {
    if (!sound.enabled.value || signInOpen.value) return;
    let context: AudioContext | undefined;
    const timer = setInterval(() => {
      // A browser refuses sound until the player has touched the page.
      if (navigator.userActivation?.hasBeenActive === false) return;
      context ??= startNoise(city.weather === "rain");
      void (document.hidden ? context.suspend() : context.resume());
      if (document.hidden || Math.random() > 0.3) return;
      sound.notes(wildlife(cityUniforms.night.value > 0.6));
    }, CALL_EVERY_MS);
    return () => {
      clearInterval(timer);
      void context?.close();
    };
  });
};
