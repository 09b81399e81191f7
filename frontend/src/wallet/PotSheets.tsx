import { useState } from "preact/hooks";
import {
  api,
  Button,
  Field,
  formatMint,
  me,
  Row,
  type Schemas,
  Sheet,
  Stack,
  sound,
  useAction,
} from "../shell";
import { AmountField, amountOf } from "./AmountField";

interface Exits {
  onClose: () => void;
  onDone: () => Promise<void>;
}

export function NewPotSheet({ onClose, onDone }: Exits) {
  const [name, setName] = useState("");
  const [goal, setGoal] = useState("");
  const isReady = name.trim() !== "" && (goal === "" || amountOf(goal) !== null);
  const { run, busy } = useAction(async (event: Event) => {
    event.preventDefault();
    await api.post("/api/pots", { body: { name, goal: amountOf(goal) } });
    await onDone();
  });
  return (
    <Sheet title="New pot" onClose={onClose}>
      <form onSubmit={run}>
        <Stack gap={4}>
          <Field
            label="What is it for?"
            maxLength={24}
            value={name}
            onValue={setName}
            data-autofocus
          />
          <AmountField label="Goal (optional)" typed={goal} onTyped={setGoal} />
          <Button type="submit" wide busy={busy} disabled={!isReady}>
            Start the pot
          </Button>
        </Stack>
      </form>
    </Sheet>
  );
}

export function PotSheet({ pot, onClose, onDone }: Exits & { pot: Schemas["BudgetPot"] }) {
  const [typed, setTyped] = useState("");
  const amount = amountOf(typed) ?? 0;
  const params = { path: { id: pot.id } };
  const transfer = { params, body: { amount } };
  const { run } = useAction(async (request: () => Promise<unknown>) => {
    await request();
    sound.play("coin");
    await onDone();
  });
  const deposit = () => run(() => api.post("/api/pots/{id}/deposits", transfer));
  const withdraw = () => run(() => api.post("/api/pots/{id}/withdrawals", transfer));
  const close = () => run(() => api.delete("/api/pots/{id}", { params }));

  return (
    <Sheet title={pot.name} onClose={onClose}>
      <Stack gap={4}>
        <AmountField
          label="How much mint?"
          typed={typed}
          onTyped={setTyped}
          shortcuts={[10_00, 50_00, 100_00]}
          hint={`${formatMint(pot.amount)} is in the pot, and ${formatMint(me.value?.mint ?? 0)} in your wallet.`}
        />
        <Row>
          <Button variant="money" wide disabled={!amount} onClick={deposit}>
            Put in
          </Button>
          <Button variant="secondary" wide disabled={!amount} onClick={withdraw}>
            Take out
          </Button>
        </Row>
        <Button variant="quiet" onClick={close}>
          Empty and remove this pot
        </Button>
      </Stack>
    </Sheet>
  );
}
