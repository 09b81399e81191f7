import type { VNode } from "preact";
import { type Play, SIDES, type Side } from "../types";
import { between, IMPACT_SECONDS, type Point, phase, type SceneProps, skin } from "./moment";

/** A team sport. Its points are in hundredths of the field, for a side that attacks x = 100. */
export interface Game {
  Ground: () => VNode;
  ball: { colour: string; radius: number; arc: number };
  playerScale: number;
  /** Where each player stands, given where the ball is and whether their side has it. */
  shape: (ball: Point, attacking: boolean) => Point[];
  hasKeeper: boolean;
  /** Where the ball ends up, for each kind of play that is a shot. */
  shots: Partial<Record<string, Point>>;
  /** Shots that the player carries all the way. */
  drives: string[];
}

const RUN_SECONDS = 0.8;

function facing(side: Side, point: Point): Point {
  return side === "home" ? point : { x: 100 - point.x, y: point.y };
}

function onScreen({ x, y }: Point): Point {
  return { x: 16 + x * 2.88, y: 46 + y * 1.54 };
}

function restingPlace(game: Game, play: Play): Point {
  const target = game.shots[play.kind];
  return target ? facing(play.side, target) : play;
}

/** The side in its shape, with its nearest player drawn to the ball. */
function positions(game: Game, play: Play, side: Side): Point[] {
  const attacking = play.side === side;
  const ball = facing(side, game.drives.includes(play.kind) ? restingPlace(game, play) : play);
  const spots = game.shape(ball, attacking);
  const gaps = spots.map(({ x, y }, index) =>
    game.hasKeeper && index === 0 ? Infinity : Math.hypot(x - ball.x, y - ball.y),
  );
  const nearest = gaps.indexOf(Math.min(...gaps));
  if (attacking) spots[nearest] = { x: ball.x - 2, y: ball.y };
  else if (play.kind !== "start") spots[nearest] = between(spots[nearest], ball, 0.45);
  return spots.map((spot) => facing(side, spot));
}

function Ball({ game, play, previous, elapsed }: SceneProps & { game: Game }): VNode {
  const flight = phase(elapsed, RUN_SECONDS, IMPACT_SECONDS);
  const passed = between(restingPlace(game, previous), play, phase(elapsed, 0, RUN_SECONDS));
  const { x, y } = onScreen(between(passed, restingPlace(game, play), flight));
  const height = play.kind in game.shots ? Math.sin(flight * Math.PI) * game.ball.arc : 0;
  const from = onScreen(play);
  return (
    <g>
      {flight > 0 && (
        <line
          x1={from.x}
          y1={from.y}
          x2={x}
          y2={y}
          stroke="#fff"
          stroke-width={1.5}
          stroke-dasharray="2 4"
        />
      )}
      <ellipse cx={x} cy={y + 3} rx={4} ry={1.6} opacity={0.3} />
      <circle
        cx={x}
        cy={y - height}
        r={game.ball.radius + height / 14}
        fill={game.ball.colour}
        stroke="#171c2e"
      />
    </g>
  );
}

export function BallGame(props: SceneProps & { game: Game }): VNode {
  const { game, match, play, previous, elapsed, beat } = props;
  const run = phase(
    elapsed,
    0,
    game.drives.includes(play.kind) ? IMPACT_SECONDS : RUN_SECONDS * 1.2,
  );
  const players = SIDES.flatMap((side) => {
    const before = positions(game, previous, side);
    return positions(game, play, side).map((spot, index) => ({
      side,
      index,
      ...onScreen(between(before[index], spot, run)),
    }));
  });
  const celebrating = play.banner !== "" && elapsed > IMPACT_SECONDS ? play.side : null;
  return (
    <g>
      <game.Ground />
      {players
        .sort((first, second) => first.y - second.y)
        .map(({ side, index, x, y }) => {
          const stride = Math.sin(beat * 11 + index) * (run < 1 ? 2.5 : 0.8);
          const hop = side === celebrating ? Math.abs(Math.sin(beat * 8 + index)) * 4 : 0;
          const drift = Math.sin(beat * 1.3 + index * 2) * 2;
          return (
            <g
              key={side + index}
              transform={`translate(${x + drift} ${y - hop}) scale(${game.playerScale})`}
            >
              <ellipse cy={3 + hop} rx={4.5} ry={1.5} opacity={0.2} />
              <path
                d={`M-1.5 -2L${stride - 1.5} 3M1.5 -2L${1.5 - stride} 3`}
                stroke="#171c2e"
                stroke-width={1.8}
              />
              <rect
                x={-3.8}
                y={-9}
                width={7.6}
                height={8}
                rx={2.5}
                fill={game.hasKeeper && index === 0 ? "#f3ff6b" : match[side].colour}
                stroke={side === "home" ? "#fff" : "#171c2e"}
                stroke-width={0.8}
              />
              <circle cy={-11.5} r={2.9} fill={skin(index)} />
            </g>
          );
        })}
      <Ball {...props} />
    </g>
  );
}
