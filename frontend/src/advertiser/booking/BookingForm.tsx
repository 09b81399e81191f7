import { CalendarDays, Palette, ReceiptText } from "lucide-preact";
import type { VNode } from "preact";
import { ApiError, api, Card, Field, Turnstile, useAction, useRobotCheck } from "../../shell";
import { BudgetFields } from "../forms/BudgetFields";
import { CreativeFields } from "../forms/CreativeFields";
import { Form } from "../forms/Form";
import { OrderSummary } from "../forms/OrderSummary";
import { useProblems } from "../forms/problems";
import { type Offer, quoteFor, smallestBudget } from "../forms/quote";
import css from "./booking.module.css";
import { type Draft, draft } from "./draft";
import { Street } from "./Street";

const BLANK = { brand: "", headline: "", link: "", picture: null, email: "" };

export function BookingForm({ offer }: { offer: Offer }): VNode {
  const value: Draft = { ...BLANK, ...smallestBudget(offer), ...draft.value };
  const problems = useProblems();
  const robot = useRobotCheck();

  function change(changes: Partial<Draft>): void {
    draft.value = { ...draft.peek(), ...changes };
    problems.clear();
  }

  const { run, busy } = useAction(async () => {
    const { brand, headline, link, email, picture } = value;
    const quote = quoteFor(value, offer);
    if (!picture) throw new ApiError("bad_picture", "Choose a picture for your billboard.");
    if ("problem" in quote) throw new ApiError("bad_budget", quote.problem);
    const { weekly_budget, weeks } = quote;
    const robot_token = await robot.takeToken();
    const body = { brand, headline, link, email, picture, weekly_budget, weeks, robot_token };
    location.assign((await api.post("/api/ads", { body })).checkout_url);
  }, problems.show);

  return (
    <Form class={css.booking} onSubmit={run}>
      <div class={css.preview}>
        <Street
          brand={value.brand || "Your picture"}
          headline={value.headline || "Your headline goes here"}
          picture={value.picture}
        />
      </div>
      <div class={css.fields}>
        <Card title="Your ad" icon={Palette}>
          <CreativeFields value={value} onChange={change} problems={problems} />
        </Card>
        <Card title="Your budget" icon={CalendarDays}>
          <BudgetFields value={value} offer={offer} onChange={change} problems={problems} />
        </Card>
      </div>
      <Card title="Your order" icon={ReceiptText} class={css.order}>
        <Field
          label="Email"
          type="email"
          autocomplete="email"
          value={value.email}
          onValue={(email) => change({ email })}
          error={problems.at("email")}
          hint="For your receipt, daily reports and the link to your numbers."
        />
        <OrderSummary budget={value} offer={offer} busy={busy} problems={problems} />
        <Turnstile check={robot} />
      </Card>
    </Form>
  );
}
