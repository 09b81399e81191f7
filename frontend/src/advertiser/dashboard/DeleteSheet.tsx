import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, type Schemas, Sheet, toast, useAction } from "../../shell";
import { CodeField } from "../forms/CodeField";
import { Form, Problem } from "../forms/Form";
import { useProblems } from "../forms/problems";
import { count } from "../words";
import css from "./dashboard.module.css";

interface DeleteProps {
  email: string;
  ads: Schemas["AdSummary"][];
  onDone: () => void;
  onClose: () => void;
}

export function DeleteSheet({ email, ads, onDone, onClose }: DeleteProps): VNode {
  const [code, setCode] = useState<string | null>(null);
  const problems = useProblems();
  const unfinished = ads.filter(({ status }) => status !== "ended" && status !== "spent");

  const askForCode = useAction(async () => {
    problems.clear();
    await api.post("/api/advertiser/deletion-codes", { body: {} });
    setCode("");
  }, problems.show);
  const confirm = useAction(async (code: string) => {
    problems.clear();
    await api.post("/api/advertiser/deletions", { body: { code } });
    toast("Your account is deleted.", "info");
    onDone();
  }, problems.show);

  return (
    <Sheet title="Delete your account" onClose={onClose}>
      <Form onSubmit={() => (code === null ? askForCode.run() : confirm.run(code))}>
        {unfinished.length > 0 && (
          <p class={css.hold}>
            This ends {count(unfinished.length, "unfinished ad")} at once. Unused weeks and taps are
            not refunded.
          </p>
        )}
        <p>
          We erase your address and your pictures, and keep each ad's words, numbers and payments
          for our books. Save any receipts that you need first. This cannot be undone.
        </p>
        {code !== null && (
          <CodeField label="Code" hint={`We sent it to ${email}.`} value={code} onValue={setCode} />
        )}
        <Problem text={problems.at("form")} />
        {code !== null && (
          <Button type="submit" variant="danger" busy={confirm.busy}>
            Delete my account
          </Button>
        )}
        <Button
          variant={code === null ? "secondary" : "quiet"}
          busy={askForCode.busy}
          onClick={askForCode.run}
        >
          {code === null ? "Email me a code" : "Ask for another code"}
        </Button>
      </Form>
    </Sheet>
  );
}
