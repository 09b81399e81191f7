import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Field, Sheet, toast, useAction } from "../../shell";
import { CodeField } from "../forms/CodeField";
import { Form, Problem } from "../forms/Form";
import { useProblems } from "../forms/problems";

interface MoveProps {
  from: string;
  onDone: () => void;
  onClose: () => void;
}

export function MoveSheet({ from, onDone, onClose }: MoveProps): VNode {
  const [email, setEmail] = useState("");
  const [codes, setCodes] = useState<{ code: string; new_code: string } | null>(null);
  const problems = useProblems();

  const { run, busy } = useAction(async () => {
    problems.clear();
    if (codes === null) {
      await api.post("/api/advertiser/move-codes", { body: { email } });
      setCodes({ code: "", new_code: "" });
    } else {
      await api.post("/api/advertiser/moves", { body: { email, ...codes } });
      toast("Your ads have moved.", "good");
      onDone();
    }
  }, problems.show);

  function startAgain(): void {
    problems.clear();
    setCodes(null);
  }
  return (
    <Sheet title="Change address" onClose={onClose}>
      <Form onSubmit={run}>
        <p class="muted">
          {codes === null
            ? "Your ads keep running. Links in earlier emails will stop working."
            : "We have sent a six-digit code to each address."}
        </p>
        {codes === null ? (
          <Field
            label="New email"
            type="email"
            autocomplete="email"
            value={email}
            onValue={setEmail}
            error={problems.at("email")}
          />
        ) : (
          <>
            <CodeField
              label="Code for the old address"
              hint={from}
              value={codes.code}
              onValue={(code) => setCodes({ ...codes, code })}
            />
            <CodeField
              label="Code for the new address"
              hint={email}
              value={codes.new_code}
              onValue={(new_code) => setCodes({ ...codes, new_code })}
            />
          </>
        )}
        <Problem text={problems.at("form")} />
        <Button type="submit" busy={busy}>
          {codes === null ? "Email me the codes" : "Move my ads"}
        </Button>
        {codes !== null && (
          <Button variant="quiet" onClick={startAgain}>
            Ask for new codes
          </Button>
        )}
      </Form>
    </Sheet>
  );
}
