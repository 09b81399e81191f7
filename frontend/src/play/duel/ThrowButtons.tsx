import { useLayoutEffect } from "preact/hooks";
import { Hand } from "../art/Hand";
import type { Throw } from "../types";
import css from "./ThrowButtons.module.css";

const THROWS: { shape: Throw; label: string; key: string }[] = [
  { shape: "rock", label: "Rock", key: "1" },
  { shape: "paper", label: "Paper", key: "2" },
  { shape: "scissors", label: "Scissors", key: "3" },
];

interface Props {
  chosen: Throw | null;
  locked: boolean;
  onThrow: (shape: Throw) => void;
}

export function ThrowButtons({ chosen, locked, onThrow }: Props) {
  const choose = (shape: Throw) => locked || onThrow(shape);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      // Throws are final, so a held key or a switch of browser tab must not make one.
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const pressed = THROWS.find(({ key }) => key === event.key);
      if (pressed) choose(pressed.shape);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div class={css.throws}>
      {THROWS.map(({ shape, label, key }) => (
        // Not `disabled`, which would drop the keyboard focus after every throw.
        <button
          key={shape}
          type="button"
          aria-label={label}
          aria-keyshortcuts={key}
          aria-pressed={shape === chosen}
          aria-disabled={locked}
          onClick={() => choose(shape)}
        >
          <kbd>{key}</kbd>
          <span class={css.hand}>
            <Hand shape={shape} />
          </span>
          {label}
        </button>
      ))}
    </div>
  );
}
