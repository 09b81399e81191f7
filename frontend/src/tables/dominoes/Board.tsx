import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, type Point, spread } from "../kit/board";
import { Rivals, rivalX } from "../kit/cards";
import { At } from "../kit/motion";
import { Pips } from "../kit/pieces";
import { Count, Footer, type SheddingView } from "../kit/Shedding";
import { Choices, Spot } from "../kit/Spot";
import { Surface } from "../kit/Surface";

interface View extends SheddingView {
  line: string[];
  last: string | null;
}

const PIP_COLOURS = ["", "#0a84c8", "#1d9a5b", "#d92f48", "#8a4bd6", "#e07400", INK];
const CLOTH = "#17708a";
const ROW = 7;
const nameOf = (tile: string): string => [...tile].sort().join("");

/** A tile lying flat with its first end on the left, or without `tile` the back of one. */
function Tile({ tile, half, lit }: { tile?: string; half: number; lit?: boolean }): VNode {
  const box = { x: -half, y: -half / 2, width: 2 * half, height: half, rx: half / 6 };
  return (
    <g>
      <rect {...box} fill="none" stroke="#0003" stroke-width={4} />
      <rect {...box} fill={lit ? "#ffd75e" : CREAM} stroke="#0008" />
      {tile && <path d={`M0 ${-half * 0.4}v${half * 0.8}`} stroke="#0006" />}
      {tile &&
        [0, 1].map((end) => (
          <g key={end} transform={`translate(${(end - 0.5) * half} 0)`}>
            <Pips count={Number(tile[end])} size={half} fill={PIP_COLOURS[Number(tile[end])]} />
          </g>
        ))}
    </g>
  );
}

function Upright({ tile, half }: { tile?: string; half: number }): VNode {
  return (
    <g transform="rotate(90)">
      <Tile tile={tile} half={half} />
    </g>
  );
}

/** The line snakes down the table, and the last tile of each row turns the corner. */
function layOut(index: number, count: number): Point & { degrees: number } {
  const [row, step] = [Math.floor(index / ROW), index % ROW];
  if (count < ROW) return { x: spread(index, count, 48), y: 190, degrees: 0 };
  const isCorner = step === ROW - 1;
  const along = isCorner ? 144 : 48 * step - 132;
  const rows = Math.ceil(count / ROW);
  const y = 186 + 48 * (row - (rows - 1) / 2) + (isCorner ? 12 : 0);
  return { x: 180 + (row % 2 ? -along : along), y, degrees: isCorner ? 90 : 180 * (row % 2) };
}

export default function Board(props: BoardProps<View>): VNode {
  const { view, names, turn, you, mover } = props;
  if (view.shown.length) {
    return (
      <>
        <Surface height={430} fill={CLOTH}>
          <Count {...props} draw={(tile) => <Upright tile={tile} half={40} />} />
        </Surface>
        <Choices labels={{ deal: "Next hand" }} />
      </>
    );
  }
  const from =
    mover === null || mover === you
      ? { x: 180, y: 344 }
      : { x: rivalX(mover, you, names.length), y: 64 };
  const { line, hand } = view;
  const across = hand.length > 8 ? Math.ceil(hand.length / 2) : hand.length;
  const half = hand.length > 8 ? 26 : 34;
  const labels = {
    head: `On the ${line[0]?.[0]}`,
    tail: `On the ${line.at(-1)?.[1]}`,
    draw: `Draw (${view.stock_size} left)`,
    pass: "Knock",
  };
  return (
    <>
      <Surface height={430} fill={CLOTH}>
        <Rivals
          sizes={view.hand_sizes}
          scores={view.scores}
          names={names}
          you={you}
          turn={turn}
          back={<Upright half={30} />}
        />
        {line.map((tile, index) => {
          const { degrees, ...point } = layOut(index, line.length);
          return (
            <At key={nameOf(tile)} {...point} from={from}>
              <g transform={`rotate(${degrees})`}>
                <Tile tile={tile} half={23.5} lit={nameOf(tile) === view.last} />
              </g>
            </At>
          );
        })}
        <rect y={288} width={360} height={142} fill="#0003" />
        {hand.map((tile, index) => (
          <At
            key={tile}
            from={{ x: 380, y: 280 }}
            x={spread(index % across, across, 44, 316)}
            y={hand.length > 8 ? 317 + 55 * Math.floor(index / across) : 344}
          >
            <Spot
              tap={tile}
              label={`${tile[0]} and ${tile[1]}`}
              width={half + 6}
              height={2 * half + 6}
            >
              <Upright tile={tile} half={half} />
            </Spot>
          </At>
        ))}
        <Footer {...props} y={412} />
      </Surface>
      <Choices labels={labels} />
    </>
  );
}
