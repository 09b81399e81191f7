import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  closeSheet,
  Field,
  requireSignIn,
  Sheet,
  Stack,
  toast,
  useAction,
} from "../shell";
import type { Sheets } from "../shell/extend";
import css from "./ReportSheet.module.css";
import { REPORT_REASONS, type ReportReason } from "./reasons";

export default function ReportSheet({ kind, id }: Sheets["report"]): VNode {
  const [reason, setReason] = useState<ReportReason>();
  const [note, setNote] = useState("");
  const send = useAction(async () => {
    if (!reason || !(await requireSignIn())) return;
    await api.post("/api/reports", { body: { kind, id, reason, note } });
    closeSheet();
    toast("Thank you. An operator will look at it.", "good");
  });

  return (
    <Sheet title="Report">
      <Stack>
        <fieldset class={css.reasons}>
          <legend>What is wrong? Only operators see who reported.</legend>
          {Object.entries(REPORT_REASONS).map(([value, text]) => (
            <label key={value}>
              <input
                type="radio"
                name="reason"
                checked={value === reason}
                onChange={() => setReason(value as ReportReason)}
              />
              {text}
            </label>
          ))}
        </fieldset>
        <Field label="Anything to add? (optional)" value={note} onValue={setNote} maxLength={500} />
        <Button wide icon={Flag} disabled={!reason} busy={send.busy} onClick={() => send.run()}>
          Send report
        </Button>
      </Stack>
    </Sheet>
  );
}
