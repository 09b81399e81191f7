import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ApiError, api, Empty, Loaded, type Schemas, Sheet, useAction, useLoad } from "../../shell";
import { BudgetFields } from "../forms/BudgetFields";
import { Form } from "../forms/Form";
import { OrderSummary } from "../forms/OrderSummary";
import { useProblems } from "../forms/problems";
import { type Budget, type Offer, quoteFor, smallestBudget } from "../forms/quote";

interface TopUpProps {
  ad: Schemas["AdSummary"];
  onClose: () => void;
}

export function TopUpSheet({ ad, onClose }: TopUpProps): VNode {
  const load = useLoad(() => api.getPublic("/api/public/ad-offer"));
  return (
    <Sheet title="Top up" onClose={onClose}>
      <Loaded
        load={load}
        isEmpty={(offer) => !offer.provider}
        empty={<Empty title="Top-ups are closed for now" />}
      >
        {/* An ad keeps the reward that it was booked with. */}
        {(offer) => <TopUpForm id={ad.id} offer={{ ...offer, tap_reward: ad.reward }} />}
      </Loaded>
    </Sheet>
  );
}

function TopUpForm({ id, offer }: { id: string; offer: Offer }): VNode {
  const [budget, setBudget] = useState(smallestBudget(offer));
  const problems = useProblems();

  function change(changes: Partial<Budget>): void {
    setBudget({ ...budget, ...changes });
    problems.clear();
  }
  const { run, busy } = useAction(async () => {
    const quote = quoteFor(budget, offer);
    if ("problem" in quote) throw new ApiError("bad_budget", quote.problem);
    const { checkout_url } = await api.post("/api/advertiser/ads/{id}/top-ups", {
      params: { path: { id } },
      body: { weekly_budget: quote.weekly_budget, weeks: quote.weeks },
    });
    location.assign(checkout_url);
  }, problems.show);

  return (
    <Form onSubmit={run}>
      <p class="muted">These weeks and taps are added to what your ad has left.</p>
      <BudgetFields value={budget} offer={offer} onChange={change} problems={problems} />
      <OrderSummary budget={budget} offer={offer} busy={busy} problems={problems} />
    </Form>
  );
}
