import { Users } from "lucide-preact";
import type { VNode } from "preact";
import { api, Button, Card, Loaded, useAction, useLoad } from "../../shell";
import css from "../parts.module.css";
import { PlayerLink } from "../players/PlayerLink";
import { formatMoment } from "../wording";

export function FlaggedPairs(): VNode {
  const flagged = useLoad(() => api.get("/api/ops/pairs"));
  const clear = useAction((first: string, second: string) =>
    api
      .delete("/api/ops/pairs/{first}/{second}", { params: { path: { first, second } } })
      .finally(flagged.reload),
  );
  return (
    <Card title="Flagged pairs" icon={Users}>
      <p class="muted">
        Players who keep duelling each other may be friends, or one person moving mint.
      </p>
      <Loaded
        load={flagged}
        isEmpty={({ pairs }) => pairs.length === 0}
        empty={<b>No pair is flagged.</b>}
      >
        {({ pairs }) => (
          <ul class={css.rows}>
            {pairs.map(({ first, second, forfeits, last_met_at }) => (
              <li key={first.id + second.id}>
                <div>
                  <PlayerLink player={first} />{" "}
                  <b>
                    {first.wins}–{second.wins}
                  </b>{" "}
                  <PlayerLink player={second} />
                  <small>
                    {forfeits} forfeited · last {formatMoment(last_met_at)}
                  </small>
                </div>
                <Button
                  variant="secondary"
                  size="small"
                  onClick={() => clear.run(first.id, second.id)}
                >
                  Clear
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
