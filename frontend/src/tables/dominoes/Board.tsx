import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, type Point, spread } from "../kit/board";
import { type HandView, Rivals } from "../kit/cards";
import { Pips } from "../kit/pieces";
import { Choices, Spot } from "../kit/Spot";
import { At, Surface } from "../kit/Surface";

interface View extends HandView {
  line: string[];
  last: string | null;
}

const PIP_COLOURS = ["", "#0a84c8", "#1d9a5b", "#d92f48", "#8a4bd6", "#e07400", INK];
const ROW = 7;
const nameOf = (tile: string): string => [...tile].sort().join("");

/** A tile lying flat with its first end on the left, or without `tile` the back of one. */
function Tile({ tile, half, lit }: { tile?: string; half: number; lit?: boolean }): VNode {
  const box = { x: -half, y: -half / 2, width: 2 * half, height: half, rx: half / 6 };
  return (
    <g>
      <rect {...box} fill={lit ? "#ffe9a3" : CREAM} stroke="#0008" />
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

/** The line snakes down the table, and the last tile of each row turns the corner. */
function layOut(index: number, count: number): Point & { degrees: number } {
  const [row, step] = [Math.floor(index / ROW), index % ROW];
  if (count < ROW) return { x: spread(index, count, 48), y: 170, degrees: 0 };
  const isCorner = step === ROW - 1;
  const along = isCorner ? 144 : 48 * step - 132;
  const y = 108 + 48 * row + (isCorner ? 12 : 0);
  return { x: 180 + (row % 2 ? -along : along), y, degrees: isCorner ? 90 : 180 * (row % 2) };
}

export default function Board({ view, names, turn, you }: BoardProps<View>): VNode {
  const { line, hand } = view;
  const across = hand.length > 9 ? Math.ceil(hand.length / 2) : hand.length;
  const half = hand.length > 9 ? 26 : 34;
  const labels = {
    head: `On the ${line[0]?.[0]}`,
    tail: `On the ${line.at(-1)?.[1]}`,
    draw: `Draw (${view.stock_size} left)`,
    pass: "Knock",
  };
  return (
    <>
      <Surface height={400} fill="#17708a">
        <Rivals
          sizes={view.hand_sizes}
          names={names}
          you={you}
          turn={turn}
          back={
            <g transform="rotate(90)">
              <Tile half={30} />
            </g>
          }
        />
        {line.map((tile, index) => {
          const { degrees, ...point } = layOut(index, line.length);
          return (
            <At key={nameOf(tile)} {...point} from={{ x: 180, y: 280 }}>
              <g transform={`rotate(${degrees})`}>
                <Tile tile={tile} half={23.5} lit={nameOf(tile) === view.last} />
              </g>
            </At>
          );
        })}
        <rect y={288} width={360} height={112} fill="#0003" />
        {hand.map((tile, index) => (
          <At
            key={tile}
            x={spread(index % across, across, 44, 316)}
            y={hand.length > 9 ? 317 + 55 * Math.floor(index / across) : 344}
          >
            <Spot
              tap={tile}
              label={`${tile[0]} and ${tile[1]}`}
              width={half + 6}
              height={2 * half + 6}
            >
              <g transform="rotate(90)">
                <Tile tile={tile} half={half} />
              </g>
            </Spot>
          </At>
        ))}
      </Surface>
      <Choices labels={labels} />
    </>
  );
}
