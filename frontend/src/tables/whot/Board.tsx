import type { VNode } from "preact";
import { type BoardProps, CREAM } from "../kit/board";
import { Blank, Hand, Pile, Rivals, Stock } from "../kit/cards";
import { Pop } from "../kit/motion";
import { Count, Footer, type SheddingView } from "../kit/Shedding";
import { Choices } from "../kit/Spot";
import { Label, Surface } from "../kit/Surface";

interface View extends SheddingView {
  pile: string[];
  shape: string;
  owed: number;
}

const MAROON = "#7d1128";
const SHAPES: Record<string, string> = {
  circle: "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
  triangle: "M0-10 11 9h-22z",
  cross: "M-4-10h8v6h6v8H4v6h-8V4h-6v-8h6z",
  square: "M-9-9H9V9H-9z",
  star: "M0-11l3 7.5 8 .5-6 5 2 8-7-4.500L-7 10l2-8-6-5 8-.5z",
};
const CALLS: Record<string, string> = {
  circle: "Circle",
  triangle: "Triangle",
  cross: "Cross",
  square: "Square",
  star: "Star",
};

const BACK = (
  <g>
    <Blank fill={MAROON} />
    <rect x={-22} y={-33} width={44} height={66} rx={4} fill="none" stroke={CREAM} />
    <Label>Whot</Label>
  </g>
);

function draw(card: string): VNode {
  const [shape, value] = card.split(":");
  return (
    <g fill={MAROON}>
      <Blank fill={shape in SHAPES ? CREAM : "#ffd75e"} />
      <Label x={-14} y={-25} size={16} fill={MAROON}>
        {value}
      </Label>
      {shape in SHAPES ? (
        <>
          <path d={SHAPES[shape]} transform="translate(-15 -10) scale(.5)" />
          <path d={SHAPES[shape]} transform="translate(4 14) scale(1.5)" />
        </>
      ) : (
        <Label y={8} size={16} fill={MAROON}>
          Whot
        </Label>
      )}
    </g>
  );
}

const CLOTH = "#a85a17";

export default function Board(props: BoardProps<View>): VNode {
  const { view, names, turn, you } = props;
  if (view.shown.length) {
    return (
      <>
        <Surface height={404} fill={CLOTH}>
          <Count {...props} draw={draw} />
        </Surface>
        <Choices labels={{ deal: "Next hand" }} />
      </>
    );
  }
  return (
    <>
      <Surface height={404} fill={CLOTH}>
        <Rivals
          sizes={view.hand_sizes}
          scores={view.scores}
          names={names}
          you={you}
          turn={turn}
          back={BACK}
        />
        <Stock size={view.stock_size} back={BACK} />
        <Pile {...props} cards={view.pile} draw={draw} />
        <g transform="translate(294 170)">
          <Pop key={view.shape}>
            <circle r={22} fill={CREAM} />
            <path d={SHAPES[view.shape]} fill={MAROON} transform="scale(1.2)" />
          </Pop>
          <Label y={38} size={view.owed ? 16 : 12}>
            {view.owed ? `Pick ${view.owed}!` : CALLS[view.shape]}
          </Label>
        </g>
        <Hand
          cards={view.hand.toSorted()}
          y={302}
          draw={draw}
          name={(card) => card.replace(":", " ")}
        />
        <Footer {...props} y={386} />
      </Surface>
      <Choices labels={{ ...CALLS, draw: view.owed ? `Pick ${view.owed}` : "Go to market" }} />
    </>
  );
}
