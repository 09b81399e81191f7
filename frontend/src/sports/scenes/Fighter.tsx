import type { VNode } from "preact";
import { mix } from "./moment";

/** A figure seen from the side, facing right. Angles are degrees, and forwards is positive. */
export interface Pose {
  step: number;
  lift: number;
  /** Of the whole body, about the feet. */
  topple: number;
  crouch: number;
  bend: number;
  /** The hands, from the shoulder. */
  leadX: number;
  leadY: number;
  rearX: number;
  rearY: number;
}

export function blend(from: Pose, to: Pose, part: number): Pose {
  const pose = { ...from };
  for (const joint of Object.keys(pose) as (keyof Pose)[]) {
    pose[joint] = mix(from[joint], to[joint], part);
  }
  return pose;
}

interface FighterProps {
  pose: Pose;
  colour: string;
  skin: string;
  gloved: boolean;
}

const ARM_LENGTH = 40;

function Arm({
  x,
  y,
  colour,
  skin,
  gloved,
}: Omit<FighterProps, "pose"> & { x: number; y: number }): VNode {
  const slack = Math.max(ARM_LENGTH - Math.hypot(x, y), 0);
  return (
    <g transform="translate(2 -28)">
      <path d={`M0 0L${x / 2} ${y / 2 + slack * 0.8}L${x} ${y}`} stroke={skin} stroke-width={7} />
      <circle cx={x} cy={y} r={gloved ? 7.5 : 4.5} fill={gloved ? colour : skin} stroke="#0004" />
    </g>
  );
}

export function Fighter({ pose, ...look }: FighterProps): VNode {
  const { colour, skin, gloved } = look;
  const hip = pose.crouch - 38;
  const knee = hip / 2;
  const legs = `M-15 -2L${pose.crouch / 2 - 8} ${knee}L0 ${hip}L${12 + pose.crouch / 2} ${knee}L12 -2`;
  return (
    <g
      transform={`translate(${pose.step} ${-pose.lift}) rotate(${pose.topple})`}
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={legs} stroke={skin} stroke-width={9} />
      <path d="M-16 -1h7M11 -1h8" stroke="#171c2e" stroke-width={7} />
      <path
        d={`M${pose.crouch / 4 - 4} ${hip * 0.76}L0 ${hip}L${6 + pose.crouch / 4} ${hip * 0.76}`}
        stroke={colour}
        stroke-width={14}
      />
      <g transform={`translate(0 ${hip}) rotate(${pose.bend})`}>
        <Arm x={pose.rearX} y={pose.rearY} {...look} />
        <rect x={-10} y={-35} width={21} height={35} rx={9} fill={gloved ? skin : colour} />
        {gloved && <path d="M-8 -2H9" stroke="#fff" stroke-width={4} />}
        <circle cx={3} cy={-44} r={10.5} fill={skin} />
        <path d="M-6 -44A9 9 0 0 1 9 -52" stroke="#20140d" stroke-width={5} />
        <circle cx={9} cy={-45} r={1.5} fill="#171c2e" stroke="#fff" stroke-width={0.8} />
        <Arm x={pose.leadX} y={pose.leadY} {...look} />
      </g>
    </g>
  );
}
