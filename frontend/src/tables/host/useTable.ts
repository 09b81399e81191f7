import { useEffect, useRef, useState } from "preact/hooks";
import { api, onPush, reducedMotion, type Schemas, socketUp, sound } from "../../shell";

export type TableView = Schemas["TableView"];
export type Frame = Schemas["TableFrame"];

export const STEP_MS = 900;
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
      const frames = [...live.queue, ...next.steps];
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
    if (frame.told) sound.play("tap");
  }, [frame]);

  useEffect(() => {
    if (queue.length < 2) return;
    const isOwnMove = queue[1].mover === frame.you && queue[1].you === frame.you;
    const pause = isOwnMove ? 0 : reducedMotion() ? STEP_MS / 2 : STEP_MS;
    const advance = () => setLive((live) => ({ ...live, queue: live.queue.slice(1) }));
    const timer = setTimeout(advance, shownAt.current + pause - performance.now());
    return () => clearTimeout(timer);
  }, [frame, queue.length > 1]);

  useEffect(() => onPush("table", accept), []);
  useRefresh(table, accept);
  return { table, frame, caughtUp: queue.length === 1, accept };
}

/** Ask for the computer's moves, and for whatever a push may have failed to bring. */
function useRefresh(table: TableView, accept: (table: TableView) => void): void {
  const computerIsNext = table.status === "playing" && table.seats[table.frame.turn].computer;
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
