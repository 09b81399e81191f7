import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Billboard } from "../../ads/Billboard";
import { api, Button, Card, Field, Row, type Schemas, Stack, useAction } from "../../shell";
import css from "../dashboard/dashboard.module.css";
import { StatusChip } from "../StatusChip";
import { priceOf, providerName } from "../words";

interface CaseProps {
  of: Schemas["AdCase"];
  onChange: () => void;
}

export function AdCase({
  of: { ad, email, edition, reviewed, orders },
  onChange,
}: CaseProps): VNode {
  const [reason, setReason] = useState("");
  const params = { path: { id: ad.id } };
  const hold = useAction(async () => {
    await api.post("/api/ops/ads/{id}/hold", { params, body: { reason } });
    setReason("");
    onChange();
  });
  // Reloaded after a refusal too, which means that the ad has changed.
  const release = useAction(() =>
    api.post("/api/ops/ads/{id}/release", { params, body: { edition } }).finally(onChange),
  );

  return (
    <Card title={ad.brand} action={<StatusChip status={ad.status} />}>
      <div class={css.overview}>
        <Billboard {...ad} picture={ad.picture_url} />
        <Stack gap={2}>
          <b>{email || "Account deleted"}</b>
          <span>{ad.link ?? "No link"}</span>
          {orders.map((order) => (
            <small key={order.id} class="muted">
              {priceOf(order)} · {providerName(order.provider)} {order.payment_id} {order.reversal}
            </small>
          ))}
          {ad.hold_reason && <p class={css.hold}>{ad.hold_reason}</p>}
          <Field
            label="Reason for a hold"
            hint="The advertiser reads this."
            maxLength={300}
            value={reason}
            onValue={setReason}
          />
          <Row wrap>
            {(ad.hold_reason || !reviewed) && (
              <Button busy={release.busy} onClick={() => release.run()}>
                {ad.hold_reason ? "Release" : "Approve"}
              </Button>
            )}
            <Button
              variant="danger"
              disabled={!reason.trim()}
              busy={hold.busy}
              onClick={() => hold.run()}
            >
              Hold
            </Button>
          </Row>
        </Stack>
      </div>
    </Card>
  );
}
