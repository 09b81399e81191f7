import { Flag, Pause, Play } from "lucide-preact";
import type { TargetedPointerEvent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, formatCountdown, IconButton, sound } from "../../shell";
import { openDialogs } from "../../shell/ui/modals";
import type { Point } from "../engine/exact";
import { HEIGHT, type State, WIDTH } from "../engine/rules";
import type { Change, Run } from "../engine/run";
import type { Game } from "./library";
import { MedalTrack } from "./MedalTrack";
import { Session } from "./Session";
import { SoundSwitch } from "./SoundSwitch";
import css from "./Stage.module.css";
import { TouchPad } from "./TouchPad";

// A clock with longer to run than this is only a distraction.
const SHOWN_SECONDS = 180;

type Touch = TargetedPointerEvent<HTMLCanvasElement>;

interface StageProps {
  game: Game;
  seed: number;
  /** Show this instead of taking input. */
  recording?: readonly Change[];
  onOver: (run: Run<State>) => void;
}

/** One run, filling the screen. Give it a new `key` for each run. */
export function Stage({ game, seed, recording, onOver }: StageProps): VNode {
  const [session] = useState(() => new Session(game, seed, recording));
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestOnOver = useRef(onOver);
  latestOnOver.current = onOver;

  useEffect(() => {
    const stage = canvas.current as HTMLCanvasElement;
    stage.focus();
    return session.play(stage, () => latestOnOver.current(session.run));
  }, [session]);
  useEffect(() => listen(session), [session]);

  function touch(event: Touch): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    session.controller.press(event.pointerId, spotOf(event));
  }

  function resume(): void {
    session.resume();
    canvas.current?.focus();
  }

  function quit(): void {
    session.controller.set("quit", true);
    if (recording) onOver(session.run);
    else session.paused.value = false;
  }

  const lift = (event: Touch): void => session.controller.lift(event.pointerId);
  const { controls, medals } = game.about;
  return (
    <div class={css.stage}>
      <Scoreboard session={session} />
      {medals && <MedalChase session={session} medals={medals} />}
      <div class={css.room}>
        <canvas
          ref={canvas}
          tabIndex={-1}
          aria-label={`${game.about.name}. ${game.about.howTo}`}
          onPointerDown={touch}
          onPointerMove={(event) => session.controller.move(event.pointerId, spotOf(event))}
          onPointerUp={lift}
          onPointerCancel={lift}
          onContextMenu={(event) => event.preventDefault()}
        />
        {session.paused.value && (
          <div class={css.paused}>
            <h2>Paused</h2>
            <p>{game.about.howTo}</p>
            <Button size="large" icon={Play} onClick={resume}>
              Carry on
            </Button>
            <Button variant="secondary" icon={Flag} onClick={quit}>
              {recording ? "Stop watching" : "End the run"}
            </Button>
            <SoundSwitch />
          </div>
        )}
      </div>
      {recording && !session.paused.value && (
        <footer class={css.watching}>
          <b>The best run</b>
          <Button variant="secondary" size="small" icon={Flag} onClick={quit}>
            Stop watching
          </Button>
        </footer>
      )}
      {controls !== "pointer" && !recording && (
        <TouchPad labels={controls} controller={session.controller} />
      )}
    </div>
  );
}

function spotOf({ currentTarget, clientX, clientY }: Touch): Point {
  const box = currentTarget.getBoundingClientRect();
  return {
    x: ((clientX - box.left) / box.width) * WIDTH,
    y: ((clientY - box.top) / box.height) * HEIGHT,
  };
}

function MedalChase({ session, medals }: { session: Session; medals: number[] }): VNode {
  const score = session.score.value;
  const won = medals.filter((medal) => score >= medal).length;
  const most = useRef(0);
  useEffect(() => {
    if (won > most.current) sound.play("coin");
    most.current = Math.max(most.current, won);
  }, [won]);
  return (
    <div class={css.chase}>
      <MedalTrack score={score} medals={medals} />
    </div>
  );
}

function Scoreboard({ session }: { session: Session }): VNode {
  const secondsLeft = session.secondsLeft.value;
  return (
    <header class={css.scoreboard}>
      <output class={css.score} aria-label="Score" aria-live="off">
        {session.score.value.toLocaleString()}
      </output>
      <span class={css.status}>{session.status}</span>
      {secondsLeft <= SHOWN_SECONDS && (
        <span class={css.clock} data-urgent={secondsLeft <= 10}>
          {formatCountdown(secondsLeft)}
        </span>
      )}
      <IconButton icon={Pause} label="Pause" onClick={() => session.pause()} />
    </header>
  );
}

/** Takes the keyboard, and pauses when the player's attention is called elsewhere. */
function listen(session: Session): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const key = (event: KeyboardEvent): void => {
    if (session.paused.peek() || event.ctrlKey || event.metaKey) return;
    const isDown = event.type === "keydown";
    const pauses = isDown && (event.code === "KeyP" || event.code === "Escape");
    if (pauses) session.pause();
    // A held number key would otherwise tap again and again.
    const isRepeat = event.repeat && /\d$/.test(event.code);
    if (pauses || isRepeat || session.key(event.code, isDown)) event.preventDefault();
  };
  addEventListener("keydown", key, options);
  addEventListener("keyup", key, options);
  addEventListener("blur", () => session.pause(), options);
  document.addEventListener("visibilitychange", () => session.pause(), options);
  // A ghost can be challenged in the middle of a game.
  const dialogsAtStart = openDialogs.peek().length;
  const unsubscribe = openDialogs.subscribe((open) => {
    if (open.length > dialogsAtStart) session.pause();
  });
  return () => {
    listening.abort();
    unsubscribe();
  };
}
