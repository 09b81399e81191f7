import type { ComponentChildren, VNode } from "preact";
import { CREAM, INK, type Point } from "./board";
import css from "./Kit.module.css";
import { nearest } from "./nearest";
import { usePicking } from "./Picker";

export const FELT = "#1d7f5f";
export const WOOD = "#8a5632";

interface SurfaceProps {
  height: number;
  fill: string;
  /** How many pixels a tap may miss a target by. */
  reach?: number;
  children: ComponentChildren;
}

/** The table top, 360 units wide. */
export function Surface({ height, fill, reach = 26, children }: SurfaceProps): VNode {
  const { tap } = usePicking();

  function forgive(event: MouseEvent): void {
    const spots = [...(event.currentTarget as Element).querySelectorAll<SVGElement>("[data-tap]")];
    const bounds = spots.map((spot) => spot.getBoundingClientRect());
    const meant = nearest(bounds, { x: event.clientX, y: event.clientY }, reach);
    if (meant !== undefined) tap(spots[meant].dataset.tap ?? "");
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: each target takes keys, which cannot miss.
    <svg
      onClick={forgive}
      class={css.surface}
      viewBox={`0 0 360 ${height}`}
      style={{ backgroundColor: fill }}
    >
      <title>Board</title>
      {children}
    </svg>
  );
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
  const room =
    Math.floor((width - (colour ? 28 : 12)) / 7.5) -
    (note === undefined ? 0 : `${note}`.length + 2);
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
