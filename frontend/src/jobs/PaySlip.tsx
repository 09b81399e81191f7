import { count } from "../play/words";
import { formatMint, formatTime, type Schemas } from "../shell";
import css from "./Jobs.module.css";

export function PaySlip({ slip: { shift, gross, tax, net } }: { slip: Schemas["PaySlip"] }) {
  const lines = [
    [`${count(shift.paid_minutes, "minute")} at ${formatMint(shift.hourly)} an hour`, gross],
    [`${shift.tax_percent}% tax, to the prize pool`, -tax],
    ["Paid to you", net],
  ] as const;
  return (
    <section class={css.slip} aria-label="Pay slip">
      <h3>Pay slip</h3>
      <p>
        {shift.title} at {shift.place.name}, from {formatTime(shift.started_at)}
      </p>
      <dl>
        {lines.map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatMint(amount)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
