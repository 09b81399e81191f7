import { useEffect, useRef, useState } from "preact/hooks";
import { forgetBests } from "../../games/hub/bests";
import { api, onPush, reducedMotion, type Schemas, socketUp, sound } from "../../shell";
import { SOUNDS } from "./sounds";

export type TableView = Schemas["TableView"];
export type Frame = Schemas["TableFrame"];

export const STEP_MS = 900;
// Long enough to read how a hand ended, when somebody else has called for the next.
const COUNT_MS = 3500;
// A run of these needs no reading: drawing again and again, or moving checker after checker.
const QUICK_CUES = new Set<Frame["cue"]>(["draw", "move"]);
const RETRY_MS = 3000;

export const at = (id: string) => ({ params: { path: { id } } });

interface LiveTable {
  table: TableView;
  /** What is on screen, which trails the table while moves are shown one by one. */
  frame: Frame;
  caughtUp: boolean;
  accept: (table: TableView) => void;
}

export function useTable(first: TableView): LiveTable {
  const [{ table, queue }, setLive] = useState({ table: first, queue: [first.frame] });
  const [frame] = queue;
  const shownAt = useRef(0);

  function accept(next: TableView): void {
    setLive((live) => {
      if (next.id !== live.table.id || next.version <= live.table.version) return live;
      // The cards are dealt at the start, and a duel must never hold a throw back.
      if (live.table.status === "waiting" || next.at_once)
        return { table: next, queue: [next.steps.at(-1) ?? next.frame] };
      const seen = live.table.frame.number;
      const frames = [...live.queue, ...next.steps.filter((step) => step.number > seen)];
      const last = frames[frames.length - 1];
      // A push was lost, or the phone is about to change hands.
      if (last.number !== next.frame.number) frames.push(next.frame);
      else if (last.you !== next.frame.you)
        frames.push({ ...last, ...next.frame, mover: last.mover, told: last.told });
      return { table: next, queue: frames };
    });
  }

  useEffect(() => {
    shownAt.current = performance.now();
    if (frame.cue) sound.notes(SOUNDS[frame.cue]);
  }, [frame]);

  useEffect(() => {
    if (queue.length < 2) return;
    const pause = pauseBetween(frame, queue[1], table);
    const advance = () => setLive((live) => ({ ...live, queue: live.queue.slice(1) }));
    const timer = setTimeout(advance, shownAt.current + pause - performance.now());
    return () => clearTimeout(timer);
  }, [frame, queue.length > 1]);

  useEffect(() => onPush("table", accept), []);
  // Any move may end the game.
  useEffect(forgetBests);
  useRefresh(table, accept);
  return { table, frame, caughtUp: queue.length === 1, accept };
}

function pauseBetween(shown: Frame, next: Frame, table: TableView): number {
  const isByPerson = next.mover !== null && !table.seats[next.mover].computer;
  // Whoever taps sees it at once. A shared phone's change of hands keeps the last move's number.
  const isOwnMove = table.mode === "pass" ? isByPerson : next.mover === shown.you;
  if (isOwnMove && next.number > shown.number) return 0;
  if (shown.between_hands) return COUNT_MS;
  const isMoreOfTheSame =
    next.mover === shown.mover && next.cue === shown.cue && QUICK_CUES.has(next.cue);
  return isMoreOfTheSame || reducedMotion() ? STEP_MS / 2 : STEP_MS;
}

/** Ask for the computer's moves, and for whatever a push may have failed to bring. */
function useRefresh(table: TableView, accept: (table: TableView) => void): void {
  const computerIsNext = table.computer_is_next;
  const pollSeconds = socketUp.value ? 20 : 2;

  useEffect(() => {
    const read = () =>
      computerIsNext
        ? api.post("/api/tables/{id}/computer-moves", { ...at(table.id), body: {} })
        : api.get("/api/tables/{id}", at(table.id));
    // A failure needs no message: the next tick asks again.
    const refresh = () => read().then(accept, () => undefined);
    const repeat = (milliseconds: number) => {
      const timer = setInterval(() => document.hidden || refresh(), milliseconds);
      return () => clearInterval(timer);
    };
    if (computerIsNext) {
      void refresh();
      return repeat(RETRY_MS);
    }
    if (table.mode === "online" && table.status !== "called_off") return repeat(1000 * pollSeconds);
    if (table.deadline) return repeat(1000 * (table.deadline - table.now + 1));
  }, [table.version, pollSeconds]);
}
