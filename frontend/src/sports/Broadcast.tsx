import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, Loaded, reducedMotion, Stack, serverTime, signInOpen, sound } from "../shell";
import { Commentary } from "./Commentary";
import { Screen } from "./Screen";
import css from "./Screen.module.css";
import { IMPACT_SECONDS, momentAt } from "./scenes/moment";
import { Scene } from "./scenes/Scene";
import type { Match, Play } from "./types";
import { usePolled } from "./usePolled";

const POLL_SECONDS = 3;
// A reply can be one cache life and one poll old. Running behind that keeps the picture smooth.
const DELAY_SECONDS = 7;
const STILL_FRAME_MS = 500;

function useBroadcastTime(): number {
  const [time, setTime] = useState(serverTime);
  useEffect(() => {
    const still = setInterval(() => setTime(serverTime()), STILL_FRAME_MS);
    let frame = requestAnimationFrame(function draw() {
      if (!reducedMotion() && !signInOpen.peek()) setTime(serverTime());
      frame = requestAnimationFrame(draw);
    });
    return () => {
      clearInterval(still);
      cancelAnimationFrame(frame);
    };
  }, []);
  return time - DELAY_SECONDS;
}

function Playback({ match, plays }: { match: Match; plays: Play[] }): VNode {
  const time = useBroadcastTime();
  const moment = momentAt(plays, time, reducedMotion());
  // The score and the words wait until the ball, or the punch, has landed.
  const told = plays.filter((play) => play.at + IMPACT_SECONDS <= time);
  const latest = told.at(-1);
  const banner = latest === moment.play && latest.banner;
  useEffect(() => {
    if (latest?.banner) sound.play(latest.kind === "win" ? "win" : "point");
  }, [latest?.at]);
  return (
    <Stack gap={2}>
      <Screen match={match} clock={latest?.clock ?? "Starting"} score={latest?.score ?? null}>
        <Scene match={match} {...moment} />
        {banner && (
          <div
            key={latest.at}
            class={css.banner}
            style={{ borderColor: match[latest.side].colour }}
          >
            {banner}
          </div>
        )}
      </Screen>
      <Commentary match={match} plays={told} />
    </Stack>
  );
}

export function Broadcast({ match, pass }: { match: Match; pass: string }): VNode {
  const params = { path: { id: match.id, key: pass } };
  const load = usePolled(
    () => api.getPublic("/api/public/sport/matches/{id}/broadcast/{key}", { params }),
    POLL_SECONDS,
    (feed) => feed.over,
  );
  return <Loaded load={load}>{(feed) => <Playback match={match} plays={feed.plays} />}</Loaded>;
}
