import { Gift } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  closeSheet,
  confetti,
  formatMint,
  formatTime,
  Loaded,
  refreshMe,
  Sheet,
  Stack,
  sound,
  toast,
  useAction,
  useLoad,
} from "../shell";
import { AmountField, amountOf } from "./AmountField";

export default function GiftSheet({ to, name }: { to: string; name: string }) {
  const wallet = useLoad(() => api.get("/api/wallet"));
  const [typed, setTyped] = useState("");
  const amount = amountOf(typed);
  const { run, busy } = useAction(async (event: Event) => {
    event.preventDefault();
    if (!amount) return;
    await api.post("/api/gifts", { body: { to, amount } });
    closeSheet();
    sound.play("coin");
    confetti();
    toast(`You gave ${name} ${formatMint(amount)}.`, "good");
    await refreshMe();
  });

  return (
    <Sheet title={`A gift for ${name}`}>
      <Loaded load={wallet}>
        {({ gifts_left, day_ends_at }) => (
          <form onSubmit={run}>
            <Stack gap={4}>
              <AmountField
                label="How much mint?"
                typed={typed}
                onTyped={setTyped}
                shortcuts={[5_00, 10_00, 25_00, 100_00]}
                hint={`You can give ${formatMint(gifts_left)} more until ${formatTime(day_ends_at)}.`}
              />
              <Button type="submit" variant="money" wide icon={Gift} busy={busy} disabled={!amount}>
                {amount ? `Give ${formatMint(amount)}` : "Give"}
              </Button>
            </Stack>
          </form>
        )}
      </Loaded>
    </Sheet>
  );
}
