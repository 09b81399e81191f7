import type { ComponentChildren, VNode } from "preact";
import { Button, cx } from "../../shell";
import css from "./Kit.module.css";
import { usePicking } from "./Picker";

const COACHED = "The coach suggests this";

interface SpotProps {
  tap: string;
  label: string;
  x?: number;
  y?: number;
  width: number;
  height?: number;
  radius?: number;
  /** Mark it with a dot, as somewhere to go, and not with an outline. */
  dot?: boolean;
  children?: ComponentChildren;
}

/** Something on a board that a move may tap, centred on x and y. It lights up when it may. */
export function Spot(props: SpotProps): VNode {
  const { tap, label, x = 0, y = 0, width, height = width, radius = 7, dot, children } = props;
  const picking = usePicking();
  const isNext = picking.next.has(tap);
  const isPicked = picking.picked.includes(tap);
  const isLive = isNext || isPicked || picking.starts.has(tap);
  const button = {
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    "aria-pressed": isPicked,
    "aria-description": picking.hinted === tap ? COACHED : undefined,
    "data-next": isNext ? tap : undefined,
    onClick(event: MouseEvent): void {
      // Or the surface would take it for a near miss as well.
      event.stopPropagation();
      picking.tap(tap);
    },
    onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      picking.tap(tap);
    },
  };
  const look = [
    isNext && !dot && css.next,
    isPicked && css.picked,
    picking.hinted === tap && css.hinted,
  ];
  return (
    <g transform={`translate(${x} ${y})`} class={cx(isLive && css.live)} {...(isLive && button)}>
      {children}
      {isNext && dot && <circle r={7} class={css.dot} />}
      {isLive && (
        <rect
          data-tap={tap}
          class={cx(css.outline, ...look)}
          x={-width / 2}
          y={-height / 2}
          width={width}
          height={height}
          rx={radius}
        />
      )}
    </g>
  );
}

interface ChoicesProps {
  labels: Record<string, ComponentChildren>;
  children?: ComponentChildren;
}

/** Buttons under the board, for the taps that have a label here and can be made now. */
export function Choices({ labels, children }: ChoicesProps): VNode {
  const { next, hinted, tap } = usePicking();
  return (
    <div class={css.choices}>
      {[...next]
        .filter((name) => name in labels)
        .map((name) => (
          <Button
            key={name}
            size="small"
            variant={name === hinted ? "money" : "primary"}
            aria-description={name === hinted ? COACHED : undefined}
            data-next={name}
            onClick={() => tap(name)}
          >
            {labels[name]}
          </Button>
        ))}
      {children}
    </div>
  );
}
