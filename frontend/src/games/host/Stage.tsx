import { Flag, Pause, Play } from "lucide-preact";
import type { TargetedPointerEvent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, formatCountdown, IconButton } from "../../shell";
import { openDialogs } from "../../shell/ui/modals";
import { HEIGHT, type State, WIDTH } from "../engine/rules";
import type { Change, Run } from "../engine/run";
import type { Game } from "./library";
import { Session } from "./Session";
import css from "./Stage.module.css";
import { TouchPad } from "./TouchPad";

// A clock with longer to run than this is only a distraction.
const SHOWN_SECONDS = 180;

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

  function point(event: TargetedPointerEvent<HTMLCanvasElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * WIDTH;
    session.controller.point(x, ((event.clientY - box.top) / box.height) * HEIGHT);
  }

  function touch(event: TargetedPointerEvent<HTMLCanvasElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    point(event);
    session.controller.set("touch", true);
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

  const lift = (): void => session.controller.set("touch", false);
  const { controls } = game.about;
  return (
    <div class={css.stage}>
      <Scoreboard session={session} />
      <div class={css.room}>
        <canvas
          ref={canvas}
          tabIndex={-1}
          aria-label={`${game.about.name}. ${game.about.howTo}`}
          onPointerDown={touch}
          onPointerMove={point}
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
          </div>
        )}
      </div>
      {controls !== "pointer" && !recording && (
        <TouchPad labels={controls} controller={session.controller} />
      )}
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
    if (pauses || session.controller.key(event.code, isDown)) event.preventDefault();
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
