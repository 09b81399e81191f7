import { PiggyBank, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Card, formatMint, IconButton, ListRow, Mint, Progress, type Schemas } from "../shell";
import { NewPotSheet, PotSheet } from "./PotSheets";

interface PotsProps {
  pots: Schemas["BudgetPot"][];
  most: number;
  onChange: () => Promise<void>;
}

export function Pots({ pots, most, onChange }: PotsProps) {
  const [opened, setOpened] = useState<string | null>(null);
  const openPot = pots.find(({ id }) => id === opened);
  const close = () => setOpened(null);

  async function done(): Promise<void> {
    close();
    await onChange();
  }
  const add = pots.length < most && (
    <IconButton icon={Plus} label="New pot" onClick={() => setOpened("new")} />
  );
  return (
    <Card title="Budget pots" icon={PiggyBank} action={add}>
      {pots.length === 0 && (
        <p class="muted">
          Put mint aside for your next stake or level, where you cannot spend it by accident.
        </p>
      )}
      {pots.map(({ id, name, goal, amount }) => (
        <div key={id}>
          <ListRow
            title={name}
            detail={
              goal && (amount < goal ? `${formatMint(goal - amount)} to go` : "Goal reached!")
            }
            trailing={<Mint amount={amount} />}
            onClick={() => setOpened(id)}
          />
          {goal && <Progress label={`Saved for ${name}`} tone="money" value={amount} max={goal} />}
        </div>
      ))}
      {opened === "new" && <NewPotSheet onClose={close} onDone={done} />}
      {openPot && <PotSheet pot={openPot} onClose={close} onDone={done} />}
    </Card>
  );
}
