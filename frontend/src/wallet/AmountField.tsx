import { parseMint } from "../ops/wording";
import { Button, Field, formatMint, Row, Stack } from "../shell";

/** What was typed in hundredths, or null unless it is more than nothing. */
export function amountOf(typed: string): number | null {
  const amount = parseMint(typed);
  return amount && amount > 0 ? amount : null;
}

interface AmountFieldProps {
  label: string;
  typed: string;
  onTyped: (typed: string) => void;
  hint?: string;
  shortcuts?: number[];
}

export function AmountField({ label, typed, onTyped, hint, shortcuts = [] }: AmountFieldProps) {
  const isWrong = typed !== "" && amountOf(typed) === null;
  return (
    <Stack gap={2}>
      <Field
        label={label}
        inputMode="decimal"
        autocomplete="off"
        value={typed}
        onValue={onTyped}
        hint={isWrong ? "Type an amount, such as 25 or 2.50." : hint}
      />
      {shortcuts.length > 0 && (
        <Row wrap>
          {shortcuts.map((amount) => (
            <Button
              key={amount}
              variant="secondary"
              size="small"
              onClick={() => onTyped(String(amount / 100))}
            >
              {formatMint(amount)}
            </Button>
          ))}
        </Row>
      )}
    </Stack>
  );
}
