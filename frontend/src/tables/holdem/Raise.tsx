import { Minus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../shell";
import { usePicking } from "../kit/Picker";
import css from "./Raise.module.css";

interface RaiseProps {
  /** The usual totals, rising from the least allowed to all in. */
  totals: number[];
  suggested?: number;
  verb: string;
  onCancel: () => void;
}

/** Any total between the least and the most: a tap for the usual ones, and a slider for the rest. */
export function Raise({ totals, suggested, verb, onCancel }: RaiseProps): VNode {
  const [least, most] = [totals[0], totals[totals.length - 1]];
  const [total, setTotal] = useState(suggested ?? least);
  const { play } = usePicking();
  const panel = useRef<HTMLDivElement>(null);
  // On a short phone it opens below the fold.
  useEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={panel} class={css.raise}>
      <div>
        {totals.map((usual) => (
          <Button
            key={usual}
            size="small"
            variant={usual === total ? "money" : "secondary"}
            onClick={() => setTotal(usual)}
          >
            {usual === most ? "All in" : usual}
          </Button>
        ))}
      </div>
      <div>
        <IconButton
          icon={Minus}
          label="One chip less"
          onClick={() => setTotal(Math.max(total - 1, least))}
        />
        <input
          type="range"
          aria-label="Chips"
          min={least}
          max={most}
          value={total}
          onInput={(event) => setTotal(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          icon={Plus}
          label="One chip more"
          onClick={() => setTotal(Math.min(total + 1, most))}
        />
      </div>
      <div>
        <Button size="small" variant="secondary" onClick={onCancel}>
          Back
        </Button>
        <Button size="small" onClick={() => play(`raise:${total}`)}>
          {verb} {total}
        </Button>
      </div>
    </div>
  );
}
