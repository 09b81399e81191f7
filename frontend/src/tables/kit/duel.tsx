/** What the two room duels share. */
import type { VNode } from "preact";
import { type BoardProps, GOLD } from "./board";
import { Label, Plate } from "./Surface";

export interface DuelView {
  points: number[];
  rounds: number;
  /** Both sides' last round, and who took it. */
  shown: string[];
  taker: number | null;
  ready: boolean[];
  /** What you have done in this round, which only you can see. */
  yours: string;
}

export const DUEL_COLOURS = ["#3aa5ff", "#ff8a3c"];

/** You are on the left. */
export function DuelScore({ view, names, you }: BoardProps<DuelView>): VNode {
  const verdict =
    view.taker === null ? "A tie: go again" : view.taker === you ? "Your round!" : "Their round";
  return (
    <g>
      {[you, 1 - you].map((seat, side) => (
        <g key={seat} transform={`translate(${92 + 176 * side} 0)`}>
          <Plate
            x={0}
            y={21}
            name={names[seat]}
            colour={DUEL_COLOURS[side]}
            active={view.ready[seat]}
            note={view.ready[seat] ? "ready" : undefined}
          />
          {[0, 1].map((round) => (
            <circle
              key={round}
              cx={24 * round - 12}
              cy={52}
              r={8}
              fill={view.points[seat] > round ? GOLD : "#0005"}
            />
          ))}
        </g>
      ))}
      <Label x={180} y={236} size={18} fill={GOLD}>
        {view.yours ? "Waiting for them…" : view.rounds ? verdict : "First to two rounds"}
      </Label>
    </g>
  );
}
