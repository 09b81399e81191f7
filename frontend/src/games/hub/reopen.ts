/** A duel or a challenge has no address of its own, so the tab remembers it across a reload. */
import { useEffect } from "preact/hooks";
import { myId, openSheet } from "../../shell";
import type { Sheets } from "../../shell/extend";

const KEY = "newtown.reopen";
type Name = "table" | "versus";

function inTab<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // A browser that refuses storage only loses the reopening.
    return undefined;
  }
}

export function useReopening<Sheet extends Name>(name: Sheet, props: Sheets[Sheet] | null): void {
  const kept = props && JSON.stringify({ name, props, player: myId.value });
  useEffect(() => {
    if (!kept) return;
    inTab((storage) => storage.setItem(KEY, kept));
    return () => inTab((storage) => storage.getItem(KEY) === kept && storage.removeItem(KEY));
  }, [kept]);
}

export function reopen(): void {
  const kept = inTab((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
  if (kept && kept.player === myId.peek()) openSheet(kept.name as Name, kept.props);
}
