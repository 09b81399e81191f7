/** Flags are drawn here because Windows has no flag emoji. Each is 30 by 20, and simplified. */

import type { VNode } from "preact";
import { CITIES } from "../content";
import css from "./Street.module.css";

function across(...colours: string[]): VNode[] {
  const height = 20 / colours.length;
  return colours.map((fill, band) => (
    <rect key={band * height} y={band * height} width="30" height="20" fill={fill} />
  ));
}

function upright(...colours: string[]): VNode[] {
  return colours.map((fill, band) => (
    <rect key={fill} x={band * 10} width="30" height="20" fill={fill} />
  ));
}

function line(d: string, stroke: string, width: number, dashes?: string): VNode {
  return <path d={d} fill="none" stroke={stroke} stroke-width={width} stroke-dasharray={dashes} />;
}

function disc(x: number, y: number, radius: number, fill: string): VNode {
  return <circle cx={x} cy={y} r={radius} fill={fill} />;
}

function shape(d: string, fill: string): VNode {
  return <path d={d} fill={fill} />;
}

function star(x: number, y: number): VNode {
  return shape(`M${x} ${y - 1.2}l.7 2.2-1.8-1.4h2.2l-1.8 1.4z`, "#fcd116");
}

function rays(x: number, y: number, count: number, length: number): string {
  const turns = Array.from({ length: count }, (_, ray) => (2 * Math.PI * ray) / count);
  return turns.map((to) => `M${x} ${y}l${length * Math.cos(to)} ${length * Math.sin(to)}`).join("");
}

const WHITE = "#fff";
const SALTIRE = "M0 0l30 20M30 0L0 20";
const CROSS = "M15 0v20M0 10h30";

/** By the country's two-letter code. */
export const FLAGS: Record<string, () => VNode[]> = {
  BD: () => [...across("#006a4e"), disc(13.5, 10, 6, "#f42a41")],
  BR: () => [
    ...across("#009739"),
    shape("M15 2.4l12.4 7.6L15 17.6 2.6 10z", "#fedd00"),
    disc(15, 10, 5, "#012169"),
    line("M10.3 8.5q5.4-.8 9.5 2.9", WHITE, 0.9),
  ],
  DE: () => across("#000", "#d00", "#ffce00"),
  EG: () => [
    ...across("#ce1126", WHITE, "#000"),
    shape("M15 7.2l.8 1.2 1.5-.2v3.6l-1.2-.6.5 1.6h-3.2l.5-1.6-1.2.6V8.2l1.5.2z", "#c09300"),
  ],
  FR: () => upright("#002654", WHITE, "#ce1126"),
  GB: () => [
    ...across("#012169"),
    line(SALTIRE, WHITE, 4),
    line("M-.4.6l15 10M29.6-.6l-15 10M30.4 19.4l-15-10M.4 20.6l15-10", "#c8102e", 1.3),
    line(CROSS, WHITE, 6.6),
    line(CROSS, "#c8102e", 4),
  ],
  IN: () => [
    ...across("#ff671f", WHITE, "#046a38"),
    disc(15, 10, 3, "#06038d"),
    disc(15, 10, 2.5, WHITE),
    line(rays(15, 10, 24, 2.6), "#06038d", 0.18),
  ],
  JP: () => [...across(WHITE), disc(15, 10, 6, "#bc002d")],
  KE: () => [
    ...across("#000", "#b00", "#060"),
    line("M0 6.5h30M0 13.5h30", WHITE, 1),
    line("M11.5 3l7 14M18.5 3l-7 14", WHITE, 0.5),
    shape("M15 4q6 6 0 12-6-6 0-12", "#000"),
    shape("M15 4q3.6 6 0 12-3.6-6 0-12", "#b00"),
    line("M15 5v10", WHITE, 0.7, "3.5 .8 1.4 .8"),
  ],
  MX: () => [
    ...upright("#006847", WHITE, "#ce1126"),
    shape("M13 8l1.4-.8.6 1.4 1-1.8 1.6 1.8.2 3-2-.6-.8 1.2-1.4-2.2.2-1.4z", "#7a4a21"),
    line("M11.8 10.6a3.2 3 0 006.4 0", "#4c8a3f", 0.8),
  ],
  NG: () => [...across("#008751"), shape("M10 0h10v20H10z", WHITE)],
  PH: () => [
    ...across("#0038a8", "#ce1126"),
    shape("M0 0l15 10L0 20z", WHITE),
    disc(5.2, 10, 1.7, "#fcd116"),
    line(rays(5.2, 10, 8, 3.4), "#fcd116", 0.7),
    star(1.6, 3),
    star(1.6, 17),
    star(12, 10),
  ],
  RU: () => across(WHITE, "#0039a6", "#d52b1e"),
  TH: () => across("#a51931", WHITE, "#2d2a4a", "#2d2a4a", WHITE, "#a51931"),
  US: () => [
    ...across(...Array.from({ length: 13 }, (_, stripe) => (stripe % 2 ? WHITE : "#b31942"))),
    shape("M0 0h13v10.8H0z", "#0a3161"),
    line("M1 1.4h11.4M1 3.4h11.4M1 5.4h11.4M1 7.4h11.4M1 9.4h11.4", WHITE, 0.7, ".7 1.4"),
  ],
};

/** Always beside the city's name, so a screen reader has no need of it. */
export function Flag({ city }: { city: string }): VNode {
  const country = CITIES[city]?.flag;
  return (
    <svg class={css.flag} viewBox="0 0 30 20" aria-hidden="true" data-country={country}>
      {FLAGS[country]?.()}
    </svg>
  );
}
