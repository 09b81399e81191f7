import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shell";
import { usePicking } from "../kit/Picker";
import { Choices } from "../kit/Spot";
import { Raise } from "./Raise";

const totalOf = (move = ""): number => Number(move.split(":")[1]);

export function Actions({ toCall, hasBet }: { toCall: number; hasBet: boolean }): VNode {
  const { next, hinted } = usePicking();
  const [raising, setRaising] = useState(false);
  const totals = [...next].map((move) => totalOf(move)).filter(Boolean);
  const suggested = totalOf(hinted) || undefined;
  if (raising && totals.length) {
    const verb = hasBet ? "Raise to" : "Bet";
    return (
      <Raise
        key={suggested}
        totals={totals}
        suggested={suggested}
        verb={verb}
        onCancel={() => setRaising(false)}
      />
    );
  }
  return (
    <Choices labels={{ fold: "Fold", check: "Check", call: `Call ${toCall}`, deal: "Next hand" }}>
      {totals.length > 0 && (
        <Button
          size="small"
          variant={suggested ? "money" : "primary"}
          onClick={() => setRaising(true)}
        >
          {hasBet ? "Raise" : "Bet"}…
        </Button>
      )}
    </Choices>
  );
}
