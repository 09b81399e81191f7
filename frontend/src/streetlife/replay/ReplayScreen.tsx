import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { IconButton } from "../../shell";
import type { PastLife } from "../device/history";
import { isStill } from "../device/settings";
import { Notice } from "../parts/Notice";
import { Options } from "../parts/Options";
import { Page } from "../parts/Page";
import street from "../parts/Street.module.css";
import { Needs } from "../play/Needs";
import { useKeys } from "../play/useKeys";
import { Whereabouts } from "../play/Whereabouts";
import type { Rulebook } from "../rulebook/log";
import { Rules, useRulesOf } from "../rulebook/useRules";
import { say } from "../words";
import { Caption } from "./Caption";
import { Recording } from "./Recording";
import css from "./Replay.module.css";

const SPEEDS = [1, 2, 4, 16];
const DEED_MS = 1100;
// Long enough to read.
const SCENE_MS = 5500;

function Projector({ recording, back }: { recording: Recording; back: string }): VNode {
  const { last } = recording;
  const [at, setAt] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [wantsToRun, setWantsToRun] = useState(!isStill());
  const isRunning = wantsToRun && at < last;
  const moment = useMemo(() => recording.at(at), [recording, at]);

  useEffect(() => {
    if (!isRunning) return;
    const ms = moment.life.happening || at === 0 ? SCENE_MS : DEED_MS;
    const timer = setTimeout(() => setAt(at + 1), ms / speed);
    return () => clearTimeout(timer);
  }, [isRunning, at, speed]);

  function stopAt(wanted: number): void {
    setWantsToRun(false);
    setAt(Math.max(0, Math.min(last, wanted)));
  }

  function toggle(): void {
    if (at === last) setAt(0);
    setWantsToRun(!isRunning);
  }

  useKeys((code) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[code];
    // On a focused button, the space bar is the browser's to handle.
    const toggles = code === "Space" && document.activeElement?.tagName !== "BUTTON";
    if (by) stopAt(at + by);
    if (toggles) toggle();
    return Boolean(by) || toggles;
  });

  return (
    <div class={street.spread}>
      <section>
        <Whereabouts life={moment.life} />
        <Needs life={moment.life} />
      </section>
      <section>
        <input
          type="range"
          class={css.slider}
          aria-label={say("replay.moment")}
          aria-valuetext={say("day", { day: moment.life.day })}
          max={last}
          value={at}
          onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
        />
        <div class={css.controls}>
          <IconButton icon={SkipBack} label={say("replay.first")} onClick={() => stopAt(0)} />
          <IconButton icon={StepBack} label={say("replay.back")} onClick={() => stopAt(at - 1)} />
          <IconButton
            icon={isRunning ? Pause : Play}
            label={say(isRunning ? "replay.pause" : "replay.play")}
            class={css.main}
            onClick={toggle}
          />
          <IconButton icon={StepForward} label={say("replay.on")} onClick={() => stopAt(at + 1)} />
          <IconButton icon={SkipForward} label={say("replay.last")} onClick={() => stopAt(last)} />
        </div>
        <div class={css.caption} aria-live={isRunning ? "off" : "polite"}>
          <Caption {...moment} />
        </div>
        <Options
          label={say("replay.speed")}
          options={SPEEDS.map((times) => [times, `${times}×`])}
          value={speed}
          onChange={setSpeed}
        />
        <a href={back}>{say("replay.summary")}</a>
      </section>
    </div>
  );
}

function record(past: PastLife, rules: Rulebook): Recording | null {
  try {
    return past.moves ? new Recording(past, rules) : null;
  } catch {
    return null;
  }
}

export function ReplayScreen({ past }: { past: PastLife }): VNode {
  const { rules, failed, retry } = useRulesOf(past.rules);
  const recording = useMemo(() => rules && record(past, rules), [past.key, rules]);
  return (
    <Page title={say("replay")} wide>
      {rules && recording && (
        <Rules.Provider value={rules}>
          <Projector key={past.key} recording={recording} back={`/spare-change/end/${past.key}`} />
        </Rules.Provider>
      )}
      {recording === null && <Notice text={say("replay.damaged")} />}
      {failed && <Notice text={say("rulesMissing")} retry={retry} />}
      {!rules && !failed && <p class="muted">{say("loading")}</p>}
    </Page>
  );
}
