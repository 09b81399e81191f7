import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import {
  api,
  Button,
  Card,
  confetti,
  Loaded,
  navigate,
  type PageProps,
  type Schemas,
  useLoad,
} from "../../shell";
import { PageFrame } from "../../shell/frame/PageFrame";
import { usePolling } from "../usePolling";
import { count, priceOf } from "../words";
import { draft } from "./draft";
import { Street } from "./Street";

type Progress = Schemas["AdOrderProgress"];

const CHECK_SECONDS = 6;

/** Where a payer returns to. Asking after the order also recovers a lost webhook. */
export default function OrderPage({ params }: PageProps): VNode {
  const path = { id: params.id ?? "" };
  const load = useLoad(
    () => api.post("/api/ad-orders/{id}/checks", { params: { path } }),
    [path.id],
  );
  const state = load.data?.order.state;
  usePolling(load.reload, state === "open" || state === "processing" ? CHECK_SECONDS : null);

  useEffect(() => {
    if (state !== "paid") return;
    draft.value = {};
    if (load.data?.ad.status === "live") confetti();
  }, [state]);

  return (
    <PageFrame narrow action={<a href="/advertiser">Manage your ads</a>}>
      <Loaded load={load}>{(progress) => <Outcome progress={progress} />}</Loaded>
    </PageFrame>
  );
}

function Outcome({ progress }: { progress: Progress }): VNode {
  const { ad, order } = progress;
  const [title, text] = describe(progress);
  return (
    <>
      {ad.picture_url && <Street {...ad} picture={ad.picture_url} />}
      <Card>
        <h1>{title}</h1>
        <p role="status">{text}</p>
        {order.state === "paid" && (
          <Button onClick={() => navigate("/advertiser")}>See your numbers</Button>
        )}
        {order.state === "paid" && (
          <Button variant="secondary" onClick={() => navigate("/")}>
            Visit the town
          </Button>
        )}
        {["open", "failed", "expired"].includes(order.state) && (
          <Button
            variant="secondary"
            onClick={() => navigate(ad.status === "unpaid" ? "/advertise" : "/advertiser")}
          >
            Back to your ad
          </Button>
        )}
        <small class="muted">Order {order.id}</small>
      </Card>
    </>
  );
}

function describe({ ad, order, email }: Progress): [title: string, text: string] {
  const bought = `${count(order.quote.weeks, "week")} and up to ${count(order.quote.taps, "tap")}`;
  const receipt = `You paid ${priceOf(order)} for ${bought}. We have sent ${email} a receipt, with a private link to your numbers.`;
  switch (order.state) {
    case "paid":
      if (!email) return ["This ad has ended", "Its advertiser has deleted their account."];
      if (ad.status === "live") return ["Your ad is live", receipt];
      if (ad.status === "held") return ["Your ad is on hold", ad.hold_reason ?? ""];
      if (ad.status === "in_review") return ["Paid, and waiting for review", receipt];
      return ["Payment received", receipt];
    case "open":
      return [
        "Waiting for your payment",
        "If you have just paid, this page will say so in a moment.",
      ];
    case "processing":
      return [
        "Your bank is on it",
        `This can take a few days. We will email ${email} when the payment arrives.`,
      ];
    case "failed":
      return ["The payment did not go through", "You can try again with another card or account."];
    case "expired":
      return ["This checkout has expired", "It was not paid in time. You can book again."];
    case "mismatched":
      if (!email) {
        return [
          "This account has been deleted",
          `So the ${order.taken} that was paid has not been used. Newtown's operator has been told.`,
        ];
      }
      return [
        "The amount did not match",
        `The order was for ${priceOf(order)}, but ${order.taken} was paid, so it has not been used. Newtown's operator has been told.`,
      ];
  }
}
