import type { VNode } from "preact";
import { CEREMONY, type FightStyle } from "./Fight";

const LOCKED = { step: 4, bend: 42, leadX: 22, leadY: -26 };
const ON_TOP = { step: 52, crouch: 20, bend: 70, leadX: 24, leadY: -6, rearX: 26, rearY: 2 };
const ON_THE_MAT = { step: 16, lift: 5, topple: -86, crouch: 4, bend: 0 };
const SHOVING = { step: 18, topple: 12, bend: 40, leadX: 24, leadY: -22, rearX: 26, rearY: -16 };

function Mat(): VNode {
  return (
    <g>
      <rect y={36} width={320} height={174} fill="#46548a" />
      <path d="M120 36H200L280 140H40Z" fill="#fff" opacity={0.13} />
      <rect y={132} width={320} height={78} fill="#27406b" />
      <ellipse
        cx={160}
        cy={168}
        rx={122}
        ry={26}
        fill="#fbe7b2"
        stroke="#f08a3c"
        stroke-width={8}
      />
      <ellipse cx={160} cy={168} rx={26} ry={6} fill="none" stroke="#f08a3c" stroke-width={2} />
    </g>
  );
}

export const WRESTLING: FightStyle = {
  Ground: Mat,
  gloved: false,
  stance: {
    step: 0,
    lift: 0,
    topple: 0,
    crouch: 9,
    bend: 24,
    leadX: 20,
    leadY: 8,
    rearX: 16,
    rearY: 14,
  },
  moves: {
    ...CEREMONY,
    circle: { maker: { step: 6, crouch: 17, leadX: 32 }, taker: { step: -16 } },
    tie: { maker: LOCKED, taker: { ...LOCKED, step: -6 }, held: true },
    sprawl: {
      maker: { step: 10, crouch: 22, bend: 72, leadY: -28 },
      taker: { step: -26, topple: 32, crouch: 0 },
    },
    drive: { maker: SHOVING, taker: { step: -20, bend: 10 }, held: true },
    push_out: {
      maker: SHOVING,
      taker: { step: -24, topple: -18, bend: -10, leadY: -24 },
      held: true,
    },
    takedown: { maker: ON_TOP, taker: ON_THE_MAT, held: true },
    throw: {
      maker: { step: 34, bend: -14, leadX: 14, leadY: -34, rearX: 4, rearY: -36 },
      taker: { step: -20, lift: 84, topple: 100, bend: 0 },
    },
    hold: { maker: { ...ON_TOP, step: 62 }, taker: { ...ON_THE_MAT, bend: 22 }, held: true },
    pin: { maker: { ...ON_TOP, step: 66, bend: 88 }, taker: ON_THE_MAT, held: true },
    escape: { maker: { step: -22 }, taker: { step: -6 } },
  },
};
