import type { VNode } from "preact";
import { type Play, SIDES, type Side } from "../types";
import { blend, Fighter, type Pose } from "./Fighter";
import { IMPACT_SECONDS, mix, phase, type SceneProps, skin } from "./moment";

/** How the fighter who makes a play and the one who takes it differ from their stance. */
export interface Move {
  maker?: Partial<Pose>;
  taker?: Partial<Pose>;
  /** The height at which a blow lands. */
  spark?: number;
  /** They stay like this until the next play. */
  held?: boolean;
}

export interface FightStyle {
  Ground: () => VNode;
  gloved: boolean;
  stance: Pose;
  moves: Partial<Record<string, Move>>;
}

const FLOOR = 182;
const HALF_GAP = 31;
const BAR_WIDTH = 120;
const SPARK = "M0 -13L3 -4L12 -8L6 0L13 6L3 5L0 14L-3 5L-12 8L-6 0L-12 -7L-3 -4Z";
const ARMS_UP = { crouch: 0, bend: -4, leadX: 14, leadY: -38, rearX: -16, rearY: -37 };
const ARMS_DOWN = { step: -30, crouch: 2, bend: 12, leadX: 6, leadY: 32, rearX: 0, rearY: 32 };

/** The moves that every kind of fight has. */
export const CEREMONY: FightStyle["moves"] = {
  start: { maker: { leadX: 24, leadY: 0 }, taker: { leadX: 24, leadY: 0 } },
  break: { maker: { ...ARMS_DOWN, step: -70 }, taker: { ...ARMS_DOWN, step: -70 }, held: true },
  win: { maker: ARMS_UP, taker: { ...ARMS_DOWN, bend: 35 }, held: true },
  draw: { maker: ARMS_UP, taker: ARMS_UP, held: true },
};

function peak(style: FightStyle, play: Play, side: Side): Pose {
  const move = style.moves[play.kind];
  return { ...style.stance, ...(play.side === side ? move?.maker : move?.taker) };
}

function poseOf(
  style: FightStyle,
  { play, previous, elapsed, beat }: SceneProps,
  side: Side,
): Pose {
  const move = style.moves[play.kind];
  const sway = Math.sin(beat * 6 + (side === "home" ? 0 : 2));
  const ready = {
    ...style.stance,
    crouch: style.stance.crouch + 2 * sway,
    step: 3 * Math.sin(beat * 2.3),
  };
  const wasHeld = style.moves[previous.kind]?.held;
  const before = wasHeld ? peak(style, previous, side) : ready;
  const from = move?.held ? before : blend(before, ready, phase(elapsed, 0, 0.9));
  const windUp = move?.spark ? 0.25 : 0.8;
  const struck = phase(elapsed, IMPACT_SECONDS - windUp, IMPACT_SECONDS);
  const recovered = move?.held ? 0 : phase(elapsed, IMPACT_SECONDS + 0.2, IMPACT_SECONDS + 0.6);
  return blend(from, peak(style, play, side), struck - recovered);
}

export function Fight(props: SceneProps & { style: FightStyle }): VNode {
  const { style, match, play, previous, elapsed } = props;
  const centre = 160 + (mix(previous.x, play.x, phase(elapsed, 0, IMPACT_SECONDS)) - 50) * 2.6;
  const landed = phase(elapsed, IMPACT_SECONDS - 0.1, IMPACT_SECONDS);
  const spark = style.moves[play.kind]?.spark;
  const sparkX = centre + (play.side === "home" ? HALF_GAP : -HALF_GAP);
  const backToFront = play.side === "home" ? SIDES.toReversed() : SIDES;
  return (
    <g>
      <style.Ground />
      <ellipse cx={centre} cy={FLOOR + 2} rx={62} ry={6} opacity={0.12} />
      {backToFront.map((side) => (
        <g
          key={side}
          transform={`translate(${centre} ${FLOOR}) scale(${side === "home" ? 1.12 : -1.12} 1.12) translate(${-HALF_GAP})`}
        >
          <Fighter
            pose={poseOf(style, props, side)}
            colour={match[side].colour}
            skin={skin(match[side].name.length)}
            gloved={style.gloved}
          />
        </g>
      ))}
      {spark && (
        <path
          d={SPARK}
          transform={`translate(${sparkX} ${FLOOR - spark})`}
          fill="#ffe14d"
          opacity={landed - phase(elapsed, IMPACT_SECONDS + 0.1, IMPACT_SECONDS + 0.5)}
        />
      )}
      {SIDES.map((side) => (
        <g
          key={side}
          transform={side === "home" ? "translate(14 201)" : "translate(306 201) scale(-1 1)"}
          stroke-linecap="round"
        >
          <path d={`M0 0H${BAR_WIDTH}`} stroke="#fff" stroke-width={9} />
          <path
            d={`M0 0H${(mix(previous.energy[side], play.energy[side], landed) * BAR_WIDTH) / 100}`}
            stroke={match[side].colour}
            stroke-width={6}
          />
        </g>
      ))}
      <text x={160} y={204} fill="#fff" font-size={9} font-weight={800} text-anchor="middle">
        Energy
      </text>
    </g>
  );
}
