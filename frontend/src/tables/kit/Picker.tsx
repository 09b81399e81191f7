import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import css from "./Kit.module.css";
import { afterTap, nextTaps } from "./picking";

interface Picking {
  picked: string[];
  /** The taps that carry the move on, and those that would start one. */
  next: Set<string>;
  starts: Set<string>;
  /** The next tap of the coach's move. */
  hinted?: string;
  tap: (name: string) => void;
  /** Make a move that is legal but not listed. */
  play: (move: string) => void;
}

const Context = createContext<Picking>({
  picked: [],
  next: new Set(),
  starts: new Set(),
  tap() {},
  play() {},
});
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const usePicking = (): Picking => useContext(Context);

interface PickerProps {
  moves: string[];
  hint?: string | null;
  onMove?: (move: string) => void;
  children: ComponentChildren;
}

/** Turns taps and keys on a board into one of the legal moves. */
export function Picker({ moves, hint, onMove, children }: PickerProps): VNode {
  const [tapped, setTapped] = useState<string[]>([]);
  const area = useRef<HTMLFieldSetElement>(null);
  const usesKeys = useRef(false);
  const picked = nextTaps(moves, tapped).size ? tapped : [];
  const targets = () => [...(area.current?.querySelectorAll<HTMLElement>("[data-next]") ?? [])];

  function tap(name: string): void {
    const path = afterTap(moves, picked, name);
    const isWhole = moves.includes(path.join("-"));
    setTapped(isWhole ? [] : path);
    if (isWhole) onMove?.(path.join("-"));
  }

  function onKey(event: KeyboardEvent): void {
    usesKeys.current = true;
    if (!(event.key in ARROWS) || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const all = targets();
    all.at((all.indexOf(event.target as HTMLElement) + ARROWS[event.key]) % all.length)?.focus();
  }

  // What had the focus stops being a target after each tap.
  useEffect(() => {
    if (usesKeys.current) targets()[0]?.focus();
  }, [moves.join(), picked.join()]);

  const [hinted] = nextTaps(hint && moves.length ? [hint] : [], picked);
  const picking = {
    picked,
    next: nextTaps(moves, picked),
    starts: nextTaps(moves, []),
    hinted,
    tap,
    play: (move: string) => onMove?.(move),
  };
  return (
    <fieldset
      ref={area}
      class={css.area}
      aria-label="The table"
      onKeyDown={onKey}
      onPointerDown={() => {
        usesKeys.current = false;
      }}
    >
      <Context.Provider value={picking}>{children}</Context.Provider>
    </fieldset>
  );
}
