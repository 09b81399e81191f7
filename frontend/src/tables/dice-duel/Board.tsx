import type { VNode } from "preact";
import type { BoardProps } from "../kit/board";
import { DUEL_COLOURS, DuelScore, type DuelView } from "../kit/duel";
import { Tumble } from "../kit/motion";
import { Die } from "../kit/pieces";
import { Choices } from "../kit/Spot";
import { FELT, Surface } from "../kit/Surface";

function Cup({ colour }: { colour: string }): VNode {
  return (
    <g fill={colour} stroke="#0006" stroke-width={2}>
      <ellipse cy={48} rx={54} ry={9} fill="#0004" stroke="none" />
      <path d="M-42 36l10-78q32-10 64 0l10 78z" />
      <path d="M-22-32l-7 58" stroke="#fff6" stroke-width={6} stroke-linecap="round" />
      <rect x={-48} y={34} width={96} height={13} rx={6} />
    </g>
  );
}

export default function Board(props: BoardProps<DuelView>): VNode {
  const { view, you } = props;
  const rolls = view.yours ? [view.yours] : [view.shown[you], view.shown[1 - you]];
  return (
    <>
      <Surface height={260} fill={FELT}>
        <DuelScore {...props} />
        {DUEL_COLOURS.map((colour, side) => (
          <g key={colour} transform={`translate(${92 + 176 * side} 144)`}>
            {rolls[side] ? (
              [0, 1].map((die) => (
                <g
                  key={`${view.rounds + Number(!!view.yours)}/${die}`}
                  transform={`translate(${68 * die - 34} 0)`}
                >
                  <Tumble>
                    <Die face={Number(rolls[side][die])} size={58} />
                  </Tumble>
                </g>
              ))
            ) : (
              <Cup colour={colour} />
            )}
          </g>
        ))}
      </Surface>
      <Choices labels={{ roll: "Roll the dice" }} />
    </>
  );
}
