import { Radio } from "lucide-preact";
import type { VNode } from "preact";
import { Card, Empty, Face, ListRow, openSheet, type Schemas } from "../shell";
import { Credits } from "./Credits";
import { CABINETS } from "./cabinets";

export function Feed({ lines }: { lines: Schemas["ArcadeFeedLine"][] }): VNode {
  return (
    <Card title="Latest runs" icon={Radio}>
      {lines.length === 0 && <Empty title="Nobody has played yet. Go first!" />}
      {lines.map((line) => (
        <ListRow
          key={`${line.player_id}/${line.finished_at}`}
          leading={<Face id={line.player_id} />}
          title={`${line.name} played ${CABINETS[line.game].name}`}
          detail={summaryOf(line)}
          trailing={<Credits amount={line.credits} />}
          onClick={() => openSheet("player", { id: line.player_id })}
        />
      ))}
    </Card>
  );
}

export function summaryOf({ level, score, is_best }: Schemas["ArcadeLine"]): string {
  return `Level ${level} · ${score.toLocaleString()} points${is_best ? " · a new best" : ""}`;
}
