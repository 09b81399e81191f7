import { BEAT_SECONDS, secondsNow } from "../dances";
import type { Track } from "./tracks";

const STEPS_A_BAR = 16;
const STEP_SECONDS = BEAT_SECONDS / 4;
/** Notes are booked this far ahead, so that a slow frame cannot make one late. */
const AHEAD_SECONDS = 0.4;

const hertzOf = (midi: number): number => 440 * 2 ** ((midi - 69) / 12);

class Band {
  private readonly noise: AudioBuffer;

  constructor(private readonly context: AudioContext) {
    const { sampleRate } = context;
    this.noise = new AudioBuffer({ length: sampleRate / 4, sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: sampleRate / 4 }, () => Math.random() * 2 - 1),
      0,
    );
  }

  play(track: Track, step: number, at: number): void {
    const chord = track.chords[Math.floor(step / STEPS_A_BAR) % track.chords.length];
    const [kick, clap, hat, bass, keys] = [
      track.kick,
      track.clap,
      track.hat,
      track.bass,
      track.keys,
    ].map((part) => part[step % STEPS_A_BAR]);
    if (kick !== ".")
      this.tone("sine", 150, at, 0.25, 0.4).exponentialRampToValueAtTime(42, at + 0.12);
    if (clap !== ".") this.hiss(1400, at, 0.12, 0.12);
    if (hat !== ".") this.hiss(7500, at, 0.04, 0.05);
    if (bass !== ".") this.tone("triangle", hertzOf(chord[Number(bass)] - 12), at, 0.3, 0.22);
    if (keys !== ".") this.tone(track.wave, hertzOf(chord[Number(keys)] + 12), at, 0.28, 0.05);
  }

  private tone(
    type: OscillatorType,
    frequency: number,
    at: number,
    seconds: number,
    gain: number,
  ): AudioParam {
    const voice = new OscillatorNode(this.context, { type, frequency });
    voice.connect(this.fading(at, seconds, gain));
    voice.start(at);
    voice.stop(at + seconds);
    return voice.frequency.setValueAtTime(frequency, at);
  }

  private hiss(frequency: number, at: number, seconds: number, gain: number): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise });
    const filter = new BiquadFilterNode(this.context, { type: "highpass", frequency });
    source.connect(filter).connect(this.fading(at, seconds, gain));
    source.start(at, 0, seconds);
  }

  private fading(at: number, seconds: number, gain: number): GainNode {
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(gain, at).exponentialRampToValueAtTime(0.001, at + seconds);
    envelope.connect(this.context.destination);
    return envelope;
  }
}

/** Loop a track in time with the dancers. Returns the way to stop. */
export function startMusic(track: Track): () => void {
  const context = new AudioContext();
  const band = new Band(context);
  let step = 0;
  const timer = setInterval(() => {
    if (document.hidden) return;
    if (context.state !== "running") return void context.resume();
    const seconds = secondsNow();
    step = Math.max(step, Math.ceil(seconds / STEP_SECONDS));
    for (; step * STEP_SECONDS < seconds + AHEAD_SECONDS; step += 1) {
      band.play(track, step, context.currentTime + step * STEP_SECONDS - seconds);
    }
  }, 100);
  return () => {
    clearInterval(timer);
    void context.close();
  };
}
