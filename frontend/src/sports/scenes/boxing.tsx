import type { VNode } from "preact";
import { CEREMONY, type FightStyle } from "./Fight";

const ROCKED = { step: -5, bend: -20 };
const FLOORED = {
  step: -6,
  lift: 6,
  topple: -86,
  crouch: 0,
  bend: -4,
  leadX: 2,
  leadY: 30,
  rearX: 4,
  rearY: -30,
};

function Ring(): VNode {
  return (
    <g>
      <rect y={36} width={320} height={174} fill="#46548a" />
      <path d="M130 36H190L270 150H50Z" fill="#fff" opacity={0.13} />
      <path d="M30 146H290L320 192H0Z" fill="#dfe8f7" />
      <rect y={192} width={320} height={18} fill="#27406b" />
      <path
        d="M30 88H290M30 128H290M30 88L0 112M290 88L320 112M30 128L0 166M290 128L320 166"
        stroke="#e5484d"
        stroke-width={2.5}
      />
      <path d="M30 108H290M30 108L0 139M290 108L320 139" stroke="#fff" stroke-width={2.5} />
      <path d="M30 80V146M290 80V146" stroke="#f5f7fb" stroke-width={8} stroke-linecap="round" />
    </g>
  );
}

export const BOXING: FightStyle = {
  Ground: Ring,
  gloved: true,
  stance: {
    step: 0,
    lift: 0,
    topple: 0,
    crouch: 3,
    bend: 6,
    leadX: 18,
    leadY: -3,
    rearX: 13,
    rearY: -11,
  },
  moves: {
    ...CEREMONY,
    jab: { maker: { step: 9, leadX: 40, leadY: -16 }, taker: { bend: -8 }, spark: 86 },
    body: {
      maker: { step: 8, crouch: 12, bend: 20, leadX: 36, leadY: -4 },
      taker: { step: -6, bend: 26 },
      spark: 54,
    },
    cross: {
      maker: { step: 16, bend: 16, rearX: 38, rearY: -24, leadX: 10 },
      taker: ROCKED,
      spark: 86,
    },
    hook: { maker: { step: 24, bend: 14, leadX: 28, leadY: -22 }, taker: ROCKED, spark: 88 },
    uppercut: {
      maker: { step: 30, bend: -6, rearX: 30, rearY: -14 },
      taker: { ...ROCKED, lift: 6, bend: -32 },
      spark: 82,
    },
    slip: { maker: { step: 14, bend: 14, leadX: 38, leadY: -24 }, taker: { crouch: 18, bend: 38 } },
    guard: {
      maker: { step: 2, leadX: 36, leadY: -12 },
      taker: { leadX: 14, leadY: -18, rearY: -20 },
    },
    clinch: { maker: { step: 14, bend: 16, leadX: 30 }, taker: { step: 14, bend: 16, leadX: 30 } },
    knockdown: { maker: { step: -8 }, taker: FLOORED, held: true },
    knockout: { maker: CEREMONY.win?.maker, taker: FLOORED, held: true },
  },
};
