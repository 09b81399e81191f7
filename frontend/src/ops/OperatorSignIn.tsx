import { ShieldCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Card, Field } from "../shell";
import css from "./Console.module.css";
import { Form } from "./Form";

export function OperatorSignIn({ onDone }: { onDone: () => void }): VNode {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const signIn = () =>
    api.post("/api/ops/sessions", { body: { name, password, code } }).then(onDone);

  return (
    <main class={css.door}>
      <Card title="Newtown console" icon={ShieldCheck}>
        <Form action="Sign in" onSubmit={signIn}>
          <Field
            label="Operator"
            value={name}
            onValue={setName}
            autocomplete="username"
            autocapitalize="none"
            required
          />
          <Field
            label="Password"
            type="password"
            value={password}
            onValue={setPassword}
            autocomplete="current-password"
            required
          />
          <Field
            label="Code"
            hint="The six digits in your authenticator app."
            value={code}
            onValue={setCode}
            inputMode="numeric"
            autocomplete="one-time-code"
            required
          />
        </Form>
        <p class="muted">
          No operator yet? Make one with <code>newtown operator NAME</code>.
        </p>
      </Card>
    </main>
  );
}
