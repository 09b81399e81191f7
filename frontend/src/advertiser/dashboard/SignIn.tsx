import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Card, Field, loadSite, useAction, useLoad } from "../../shell";
import { CodeField } from "../forms/CodeField";
import { Form, Problem } from "../forms/Form";
import { useProblems } from "../forms/problems";

export function SignIn({ notice, onDone }: { notice?: string; onDone: () => void }): VNode {
  const [email, setEmail] = useState("");
  const [code, setCode] = useState<string | null>(null);
  const problems = useProblems();
  const site = useLoad(loadSite);

  const { run, busy } = useAction(async () => {
    problems.clear();
    if (code === null) {
      await api.post("/api/advertiser/codes", { body: { email } });
      setCode("");
    } else {
      await api.post("/api/advertiser/sessions", { body: { email, code } });
      onDone();
    }
  }, problems.show);

  return (
    <Card>
      <h1>Manage your ads</h1>
      <Problem text={code === null ? notice : undefined} />
      <p class="muted">
        {code === null
          ? "Follow the link in any email from us, or get a code. There is no password."
          : `If ${email.trim()} has paid for an ad, we have sent it a six-digit code.`}
      </p>
      <Form onSubmit={run}>
        {code === null ? (
          <Field
            label="Email"
            type="email"
            autocomplete="email"
            value={email}
            onValue={setEmail}
            error={problems.at("email")}
          />
        ) : (
          <CodeField label="Code" value={code} onValue={setCode} />
        )}
        <Problem text={problems.at("form")} />
        <Button type="submit" busy={busy}>
          {code === null ? "Email me a code" : "Sign in"}
        </Button>
        {code !== null && (
          <Button variant="quiet" onClick={() => setCode(null)}>
            Ask for another code
          </Button>
        )}
      </Form>
      {site.data?.local && (
        <a href="/_local/outbox" target="_blank" rel="noopener">
          This town's emails are in its outbox
        </a>
      )}
    </Card>
  );
}
