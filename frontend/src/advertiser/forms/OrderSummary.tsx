import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { Consent } from "../../legal/links";
import { Button, Progress, Stack } from "../../shell";
import { formatMoney } from "../money";
import { count, providerName } from "../words";
import { Problem } from "./Form";
import css from "./forms.module.css";
import type { Problems } from "./problems";
import { type Budget, type Offer, type Quote, quoteFor } from "./quote";

interface SummaryProps {
  budget: Budget;
  offer: Offer;
  busy: boolean;
  problems: Problems;
}

/** The price, what it buys, how much of that is likely to be used, and the button that pays. */
export function OrderSummary({ budget, offer, busy, problems }: SummaryProps): VNode {
  const quote = quoteFor(budget, offer);
  const money = (amount: number): string => formatMoney(amount, offer.currency);
  return (
    <Stack>
      {"problem" in quote ? (
        <p class="muted">{quote.problem}</p>
      ) : (
        <>
          <dl class={css.bill}>
            <dt>On the billboards for</dt>
            <dd>{count(quote.weeks, "week")}</dd>
            <dt>Rewarded taps, up to</dt>
            <dd>{quote.taps.toLocaleString("en")}</dd>
            <dt>You pay, once</dt>
            <dd>{money(quote.total)}</dd>
          </dl>
          <Forecast quote={quote} forecast={offer.forecast} />
        </>
      )}
      <Problem text={problems.at("form")} />
      <Button type="submit" size="large" icon={Lock} busy={busy}>
        {"problem" in quote ? "Continue to payment" : `Pay ${money(quote.total)}`}
      </Button>
      <p class={css.small}>
        {offer.test_checkout
          ? "This town uses a test checkout, so no real money moves."
          : `You pay on ${providerName(offer.provider ?? "")}'s own page. We never see your card.`}{" "}
        Nothing renews by itself.
      </p>
      <Consent by="paying" />
    </Stack>
  );
}

function Forecast({ quote, forecast }: { quote: Quote; forecast: Offer["forecast"] }): VNode {
  const likely = Math.min(quote.taps, forecast.likely_taps_a_week * quote.weeks);
  const percent = Math.floor((100 * likely) / quote.taps);
  const rate = forecast.measured
    ? `They took ${forecast.tap_percent}% of the rewards on offer.`
    : `We have too few taps to measure, so we assume ${forecast.tap_percent}% of them tap.`;
  return (
    <section class={css.forecast} data-tone={percent < 50 ? "gold" : "money"} aria-label="Forecast">
      <b>
        {likely === 0
          ? "The town is quiet, so expect few taps"
          : `We expect about ${count(likely, "tap")}: ${percent}% of your budget`}
      </b>
      <Progress label="Budget likely to be used" value={likely} max={quote.taps} tone="money" />
      <p>
        {forecast.players_a_day === 0
          ? "Hardly anyone has played here in the last week."
          : `Lately ${count(forecast.players_a_day, "person", "people")} played each day. ${rate}`}{" "}
        {percent < 100
          ? "Taps that are left when the weeks end expire, and are not refunded."
          : "Your ad may use all its taps, and stop, before its weeks are over."}
      </p>
    </section>
  );
}
