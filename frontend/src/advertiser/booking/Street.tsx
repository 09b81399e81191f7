import type { ComponentProps, VNode } from "preact";
import { Billboard } from "../../ads/Billboard";
import css from "./Street.module.css";

const TOWERS: [x: number, height: number, hue: string][] = [
  [-4, 96, "duel"],
  [40, 58, "brand"],
  [96, 40, "gold"],
  [176, 30, "free"],
  [258, 44, "danger"],
  [312, 66, "money"],
  [358, 108, "brand"],
];

/** The ad on a billboard in a street. */
export function Street(props: ComponentProps<typeof Billboard>): VNode {
  return (
    <figure class={css.street} aria-label="Billboard preview">
      <svg viewBox="0 0 400 120" aria-hidden="true">
        {TOWERS.map(([x, height, hue]) => (
          <g key={x} transform={`translate(${x} ${108 - height})`}>
            <rect width="46" height={height + 4} rx="4" style={{ fill: `var(--${hue})` }} />
            {[12, 23, 34].map((column) => (
              <path key={column} class={css.windows} d={`M${column} 8V${height - 4}`} />
            ))}
          </g>
        ))}
        <rect y="108" width="400" height="12" class={css.grass} />
      </svg>
      <div class={css.stand}>
        <Billboard {...props} />
      </div>
    </figure>
  );
}
