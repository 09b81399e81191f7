import { ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { api, Card, Chip, Face, formatMint, ListRow, Loaded, Row, useLoad } from "../../shell";
import { ActionLog } from "../ActionLog";
import css from "../parts.module.css";
import { Stats } from "../Stats";
import { formatMoment } from "../wording";
import { Ledger } from "./Ledger";
import { Sanctions } from "./Sanctions";

export function PlayerFile({ id }: { id: string }): VNode {
  const file = useLoad(() => api.get("/api/ops/players/{id}", { params: { path: { id } } }), [id]);
  return (
    <>
      <Loaded load={file}>
        {(player) => (
          <Card>
            <ListRow
              leading={<Face id={id} size={52} />}
              title={player.name}
              detail={player.email}
            />
            <Row wrap>
              <Chip>Joined {formatMoment(player.joined_at)}</Chip>
              {player.muted_until && (
                <Chip tone="duel">Muted until {formatMoment(player.muted_until)}</Chip>
              )}
              {player.banned_for && <Chip tone="danger">Banned</Chip>}
            </Row>
            <Stats
              figures={{
                Wallet: formatMint(player.mint),
                "Set aside": formatMint(player.set_aside),
                Credits: player.credits,
                Level: player.level,
              }}
            />
            <Sanctions player={player} onChanged={file.reload} />
          </Card>
        )}
      </Loaded>
      {/* These outlive a deleted account, so they are shown without one. */}
      {(file.data || file.error?.code === "not_found") && (
        <div class={css.columns}>
          <Ledger id={id} version={file.data?.mint} />
          <Card title="Operators' actions" icon={ScrollText}>
            <ActionLog subject={`player/${id}`} version={file.data} />
          </Card>
        </div>
      )}
    </>
  );
}
