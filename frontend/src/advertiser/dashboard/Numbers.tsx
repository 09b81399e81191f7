import { ChartColumn, ReceiptText } from "lucide-preact";
import type { VNode } from "preact";
import { Chart } from "../../ops/Chart";
import { Card, Chip, ListRow, type Schemas } from "../../shell";
import { count, priceOf, shortDate } from "../words";
import css from "./dashboard.module.css";

type Numbers = Schemas["AdNumbers"];

const FIGURES: [name: keyof Numbers, label: string, meaning: string][] = [
  ["paid_taps", "Rewarded taps", "All that you pay for"],
  ["free_taps", "Free taps", "Visitors and repeats"],
  ["clicks", "Link clicks", "Taps that opened your link"],
  ["opens", "Opens", "Closer looks at your ad"],
  ["people", "People", "Different people who opened it"],
  ["seen", "Seen on billboards", "Times on a screen. Visitors who open no ad are not counted"],
];

export function Figures({ totals }: { totals: Numbers }): VNode {
  return (
    <ul class={css.figures}>
      {FIGURES.map(([name, label, meaning]) => (
        <li key={name} aria-label={label}>
          <strong>{totals[name].toLocaleString("en")}</strong>
          <b>{label}</b>
          <small class="muted">{meaning}</small>
        </li>
      ))}
    </ul>
  );
}

export function DailyChart({ board }: { board: Schemas["AdDashboard"] }): VNode {
  const { ad, days } = board;
  const daily = (name: keyof Numbers): number[] => days.map((day) => day.numbers[name]);
  const download = (
    <a class={css.download} href={`/api/advertiser/ads/${ad.id}/csv`} download>
      Export CSV
    </a>
  );
  return (
    <Card title="By day (UTC)" icon={ChartColumn} action={download}>
      {days.length === 0 ? (
        <p class="muted">The chart starts when your ad does.</p>
      ) : (
        <Chart
          label="Opens and taps by day"
          labels={days.map((day) => shortDate(day.at))}
          series={[
            { name: "Opens", tone: "brand", values: daily("opens") },
            { name: "Rewarded taps", tone: "money", values: daily("paid_taps") },
            { name: "Free taps", tone: "gold", values: daily("free_taps") },
          ]}
        />
      )}
    </Card>
  );
}

export function Receipts({ orders }: { orders: Schemas["AdOrderView"][] }): VNode {
  return (
    <Card title="Payments" icon={ReceiptText}>
      {orders.map((order) => (
        <ListRow
          key={order.id}
          title={
            <>
              {priceOf(order)} {order.reversal && <Chip tone="danger">{order.reversal}</Chip>}
            </>
          }
          detail={`${shortDate(order.paid_at ?? 0)} · ${count(order.quote.weeks, "week")} · ${count(order.quote.taps, "tap")}`}
          trailing={
            <a class={css.download} href={`/api/advertiser/receipts/${order.id}`} download>
              Receipt
            </a>
          }
        />
      ))}
    </Card>
  );
}
