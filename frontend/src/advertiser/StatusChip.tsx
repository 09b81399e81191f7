import type { VNode } from "preact";
import { Chip, type Schemas, type Tone } from "../shell";

const STATUSES: Record<Schemas["AdStatus"], [label: string, tone: Tone]> = {
  unpaid: ["Not paid", "plain"],
  held: ["On hold", "danger"],
  ended: ["Finished", "plain"],
  spent: ["All taps used", "gold"],
  needs_picture: ["Needs a picture", "duel"],
  in_review: ["Waiting for review", "free"],
  paused: ["Paused", "duel"],
  live: ["Live", "money"],
};

export function StatusChip({ status }: { status: Schemas["AdStatus"] }): VNode {
  const [label, tone] = STATUSES[status];
  return <Chip tone={tone}>{label}</Chip>;
}
