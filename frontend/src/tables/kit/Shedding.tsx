/** The parts that dominoes, Whot and crazy eights share, as games of many hands. */
import type { VNode } from "preact";
import { type BoardProps, GOLD, spread } from "./board";
import type { HandView } from "./cards";
import { Pop } from "./motion";
import { Label, Plate } from "./Surface";

export interface SheddingView extends HandView {
  scores: number[];
  target: number;
  hand_number: number;
  /** Everybody's cards, between hands. */
  shown: string[][];
  taker: number | null;
  taken: number;
}

/** Your own plate, and how far the match has got. */
export function Footer({
  view,
  names,
  you,
  turn,
  y,
}: BoardProps<SheddingView> & { y: number }): VNode {
  return (
    <g>
      <Plate x={92} y={y} name={names[you]} note={view.scores[you]} active={turn === you} />
      <Label x={268} y={y} size={12}>
        Hand {view.hand_number} · first to {view.target}
      </Label>
    </g>
  );
}

interface CountProps extends BoardProps<SheddingView> {
  draw: (card: string) => VNode;
}

/** The end of a hand: what each seat was left with, and the scores. */
export function Count({ view, names, draw }: CountProps): VNode {
  const { shown, taker, taken, scores, target } = view;
  const pitch = shown.length > 3 ? 82 : 104;
  return (
    <g>
      <Label x={180} y={30} size={19} fill={GOLD}>
        {taker === null ? "Level: nobody scores" : `Hand ${view.hand_number}: ${taken} points`}
      </Label>
      {names.map((name, seat) => (
        <g key={seat} transform={`translate(0 ${222 + (seat - (shown.length - 1) / 2) * pitch})`}>
          <rect x={10} y={-38} width={340} height={76} rx={14} fill="#0003" />
          <Plate x={82} y={-15} width={128} name={name} active={seat === taker} />
          <rect x={22} y={22} width={120} height={7} rx={3.5} fill="#0004" />
          <rect
            x={22}
            y={22}
            width={120 * Math.min(scores[seat] / target, 1)}
            height={7}
            rx={3.5}
            fill={GOLD}
          />
          <Label x={82} y={10}>
            {scores[seat]} of {target}
          </Label>
          {shown[seat].map((card, index) => (
            <g
              key={index}
              transform={`translate(${spread(index, shown[seat].length, 42, 140) + 68} 0) scale(.75)`}
            >
              <Pop delayMs={50 * index}>{draw(card)}</Pop>
            </g>
          ))}
          {shown[seat].length === 0 && (
            <Label x={248} size={22} fill={GOLD}>
              Out! +{taken}
            </Label>
          )}
        </g>
      ))}
    </g>
  );
}
