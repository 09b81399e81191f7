import { Megaphone, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Card, Empty, ListRow, Loaded, Stack, Tabs, useLoad } from "../../shell";
import { priceOf, providerName, shortDate } from "../words";
import { AdCase } from "./AdCase";

const LISTS = [
  { id: "review", label: "To review" },
  { id: "all", label: "All ads" },
] as const;

interface Query {
  list: (typeof LISTS)[number]["id"];
  after?: string;
}

export default function AdsPanel(): VNode {
  const [query, setQuery] = useState<Query>({ list: "review" });
  const load = useLoad(() => api.get("/api/ops/ads", { params: { query } }), [query]);
  const empty = (
    <Empty icon={Megaphone} title={query.list === "all" ? "No ads yet" : "Nothing to review"} />
  );
  return (
    <Stack gap={4}>
      <Tabs label="Ads" tabs={LISTS} value={query.list} onChange={(list) => setQuery({ list })} />
      <Loaded load={load} isEmpty={({ cases }) => cases.length === 0} empty={empty}>
        {({ cases, after }) => (
          <>
            {cases.map((each) => (
              <AdCase key={each.ad.id} of={each} onChange={load.reload} />
            ))}
            {after && (
              <Button variant="secondary" onClick={() => setQuery({ ...query, after })}>
                Next page
              </Button>
            )}
          </>
        )}
      </Loaded>
      <Mismatches />
    </Stack>
  );
}

function Mismatches(): VNode {
  const load = useLoad(() => api.get("/api/ops/ad-mismatches"));
  return (
    <Loaded load={load} isEmpty={({ orders }) => orders.length === 0}>
      {({ orders }) => (
        <Card title="Payments that did not match" icon={TriangleAlert} tone="gold">
          <p>
            These funded nothing: the amount was wrong, or the advertiser had deleted their account.
            Refund them at the provider.
          </p>
          {orders.map((order) => (
            <ListRow
              key={order.id}
              title={`${order.taken} paid for an order of ${priceOf(order)}`}
              detail={`${shortDate(order.paid_at ?? 0)} · ${providerName(order.provider)} ${order.payment_id}`}
            />
          ))}
        </Card>
      )}
    </Loaded>
  );
}
