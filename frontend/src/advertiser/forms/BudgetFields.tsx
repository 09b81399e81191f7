import type { VNode } from "preact";
import { Field, Stack } from "../../shell";
import { formatMoney } from "../money";
import css from "./forms.module.css";
import type { Problems } from "./problems";
import type { Budget, Offer } from "./quote";

interface BudgetProps {
  value: Budget;
  offer: Offer;
  onChange: (changes: Partial<Budget>) => void;
  problems: Problems;
}

export function BudgetFields({ value, offer, onChange, problems }: BudgetProps): VNode {
  const choices = Array.from({ length: offer.most_weeks }, (_, index) => index + 1);
  return (
    <Stack>
      <Field
        label={`Weekly budget (${offer.symbol.trim()})`}
        value={value.weekly}
        onValue={(weekly) => onChange({ weekly })}
        error={problems.at("budget")}
        hint={`From ${formatMoney(offer.least_weekly, offer.currency)} a week.`}
        inputMode="decimal"
      />
      <fieldset class={css.weeks}>
        <legend>Weeks</legend>
        {choices.map((weeks) => (
          <label key={weeks} class={css.week}>
            <input
              type="radio"
              name="weeks"
              checked={weeks === value.weeks}
              onChange={() => onChange({ weeks })}
            />
            {weeks}
          </label>
        ))}
      </fieldset>
    </Stack>
  );
}
