import type { ComponentChildren, VNode } from "preact";
import { cx } from "../../shell";
import { CREAM, INK, type Point } from "./board";
import css from "./Kit.module.css";

export const FELT = "#1d7f5f";
export const WOOD = "#8a5632";

interface SurfaceProps {
  height: number;
  fill: string;
  children: ComponentChildren;
}

/** The table top, 360 units wide. */
export function Surface({ height, fill, children }: SurfaceProps): VNode {
  return (
    <svg class={css.surface} viewBox={`0 0 360 ${height}`} style={{ backgroundColor: fill }}>
      <title>Board</title>
      {children}
    </svg>
  );
}

/** Glides when x or y changes. If new, it glides in `from` there. */
export function At({
  x,
  y,
  from,
  children,
}: Point & { from?: Point; children: ComponentChildren }): VNode {
  const place = (point: Point) => `translate(${point.x}px, ${point.y}px)`;
  return (
    <g
      class={cx(css.at, from && css.arrives)}
      style={{ transform: place({ x, y }), "--from": from && place(from) }}
    >
      {children}
    </g>
  );
}

/** Springs into view when it is new. */
export function Pop({ children }: { children: ComponentChildren }): VNode {
  return <g class={css.pop}>{children}</g>;
}

interface LabelProps extends Partial<Point> {
  size?: number;
  fill?: string;
  children: ComponentChildren;
}

export function Label({ x = 0, y = 0, size = 13, fill = CREAM, children }: LabelProps): VNode {
  return (
    <text x={x} y={y + size * 0.35} font-size={size} fill={fill} class={css.label}>
      {children}
    </text>
  );
}

interface PlateProps extends Point {
  name: string;
  active: boolean;
  note?: string | number;
  colour?: string;
  width?: number;
}

/** A seat's name plate, lit on its turn. */
export function Plate({ x, y, name, active, note, colour, width = 164 }: PlateProps): VNode {
  const letters = [...name];
  const room = width > 120 ? 12 : 8;
  const shown = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : name;
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        x={-width / 2}
        y={-13}
        width={width}
        height={26}
        rx={13}
        fill={active ? "#ffd75e" : "#0005"}
      />
      {colour && <circle cx={14 - width / 2} r={8} fill={colour} stroke={active ? INK : CREAM} />}
      <Label x={colour ? 8 : 0} fill={active ? INK : CREAM}>
        {note === undefined ? shown : `${shown} · ${note}`}
      </Label>
    </g>
  );
}

interface PlatesProps {
  names: string[];
  turn: number;
  colours: string[];
  notes?: (string | number)[];
}

/** Both plates of a game for two, along the top. */
export function Plates({ names, turn, colours, notes }: PlatesProps): VNode {
  return (
    <g>
      {[0, 1].map((seat) => (
        <Plate
          key={seat}
          x={92 + 176 * seat}
          y={21}
          name={names[seat]}
          active={turn === seat}
          colour={colours[seat]}
          note={notes?.[seat]}
        />
      ))}
    </g>
  );
}
