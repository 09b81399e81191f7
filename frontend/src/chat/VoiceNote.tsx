import { Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, formatCountdown, type Schemas, useAction } from "../shell";
import css from "./VoiceNote.module.css";

async function privateAddress(id: string): Promise<string> {
  const note = await api.get("/api/chat/messages/{id}/audio", { params: { path: { id } } });
  const bytes = Uint8Array.from(atob(note.audio), (character) => character.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: note.content_type }));
}

/** Nothing is downloaded until it is played. */
export function VoiceNote({ id, note }: { id: string; note: Schemas["VoiceNote"] }): VNode {
  const audio = useRef<HTMLAudioElement>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [played, setPlayed] = useState(0);
  useEffect(() => {
    const element = audio.current;
    return () => {
      element?.pause();
      URL.revokeObjectURL(element?.src ?? "");
    };
  }, []);

  const toggle = useAction(async () => {
    const element = audio.current;
    if (!element) return;
    if (isPlaying) return element.pause();
    element.src ||= note.url ?? (await privateAddress(id));
    await element.play().catch(() => {
      throw new ApiError("cannot_play", "This device could not play that voice note.", 0);
    });
  });

  function follow(): void {
    const element = audio.current;
    if (!element) return;
    // An MP4 states its own timings, so a forged one could hold more than was measured.
    if (element.currentTime > note.seconds + 1) {
      element.pause();
      element.currentTime = 0;
    }
    setPlayed(element.ended ? 0 : element.currentTime);
  }

  const Icon = isPlaying ? Pause : Play;
  return (
    <button
      type="button"
      class={css.note}
      aria-label={`${isPlaying ? "Pause" : "Play"} voice note, ${note.seconds} s`}
      aria-busy={toggle.busy}
      onClick={() => toggle.run()}
    >
      <Icon size={22} fill="currentColor" />
      <span class={css.track}>
        <span style={{ width: `${Math.min(played / note.seconds, 1) * 100}%` }} />
      </span>
      {formatCountdown(note.seconds - played)}
      {/* biome-ignore lint/a11y/useMediaCaption: a player's own speech has no transcript */}
      <audio
        ref={audio}
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onTimeUpdate={follow}
      />
    </button>
  );
}
