import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Sheet, Stack, Tabs, useAction } from "../shell";
import { applyFan } from "./fan";

const DAYS = { Day: 1, Week: 7, Month: 30, Year: 365 };
type Length = keyof typeof DAYS;
const LENGTHS = (Object.keys(DAYS) as Length[]).map((id) => ({ id, label: id }));

export function TakeABreak({ onClose }: { onClose: () => void }): VNode {
  const [length, setLength] = useState<Length>("Week");
  const exclude = useAction(async () => {
    applyFan(await api.post("/api/sport/exclusion", { body: { days: DAYS[length] } }));
    onClose();
  });
  return (
    <Sheet title="Take a break" onClose={onClose}>
      <Stack>
        <p>
          Nobody can end a break early, not even us. You can still watch matches, and bets you have
          already placed stand.
        </p>
        <Tabs label="How long" tabs={LENGTHS} value={length} onChange={setLength} />
        <Button variant="danger" busy={exclude.busy} onClick={() => exclude.run()}>
          Stop my betting for a {length.toLowerCase()}
        </Button>
      </Stack>
    </Sheet>
  );
}
