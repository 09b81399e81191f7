/** The first screen, and those of a player who already has an account. */
import type { VNode } from "preact";
import { api } from "../api/client";
import { useLoad } from "../api/hooks";
import { toast } from "../effects/toast";
import { applyMe } from "../live/player";
import { loadSite } from "../live/site";
import { openSheet } from "../routing/router";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { type Flow, refuse } from "./flow";
import { PasswordField, StrengthMeter } from "./PasswordField";
import { Problem, Question } from "./Question";

export function Email({ flow }: { flow: Flow }): VNode {
  async function lookUp(): Promise<void> {
    const email = flow.answers.email.trim();
    if (!email) refuse("Type your email to carry on.");
    const { known } = await api.post("/api/accounts/lookup", { body: { email } });
    flow.go(known ? "password" : "emailAgain");
  }
  return (
    <Question
      flow={flow}
      title="Welcome to Newtown"
      lead="New here or coming back, start with your email."
      onSubmit={lookUp}
    >
      <Field
        label="Email"
        type="email"
        autocomplete="username"
        value={flow.answers.email}
        onValue={(email) => flow.answer({ email })}
        error={flow.problem}
      />
    </Question>
  );
}

async function sendCode(flow: Flow): Promise<void> {
  await api.post("/api/password-codes", { body: { email: flow.answers.email } });
}

export function Password({ flow }: { flow: Flow }): VNode {
  const { email, password } = flow.answers;

  async function signIn(): Promise<void> {
    if (!password) refuse("Type your password to carry on.");
    const player = await api.post("/api/sessions", { body: { email, password } });
    applyMe(player);
    flow.finish(`Welcome back, ${player.name}!`);
  }

  async function startReset(): Promise<void> {
    await sendCode(flow);
    flow.answer({ password: "", code: "" });
    flow.go("reset");
  }

  const forgot = (
    <Button variant="quiet" onClick={() => flow.attempt(startReset)}>
      Forgot password?
    </Button>
  );
  return (
    <Question
      flow={flow}
      title="Welcome back"
      lead={email}
      action="Sign in"
      onSubmit={signIn}
      footer={forgot}
    >
      <PasswordField
        flow={flow}
        label="Password"
        autocomplete="current-password"
        error={flow.problem}
      />
    </Question>
  );
}

export function Reset({ flow }: { flow: Flow }): VNode {
  const { email, password } = flow.answers;
  const isLocal = useLoad(loadSite).data?.local;

  async function reset(): Promise<void> {
    const code = flow.answers.code.replace(/\s/g, "");
    if (!/^\d{6}$/.test(code)) refuse("The code has 6 digits.");
    if (!password) refuse("Choose a new password.");
    const player = await api.post("/api/password-resets", { body: { email, code, password } });
    applyMe(player);
    flow.finish(`Password changed. Welcome back, ${player.name}!`);
  }

  async function resend(): Promise<void> {
    await sendCode(flow);
    toast("A new code is on its way.", "good");
  }

  const lead = (
    <>
      We sent a code to <b>{email}</b>.{" "}
      {isLocal && (
        <a href="/_local/outbox" target="_blank" rel="noopener">
          On this computer, it's in the outbox.
        </a>
      )}
    </>
  );
  const again = (
    <Button variant="quiet" onClick={() => flow.attempt(resend)}>
      Send a new code
    </Button>
  );
  return (
    <Question
      flow={flow}
      title="Check your email"
      lead={lead}
      action="Save and sign in"
      onSubmit={reset}
      footer={again}
    >
      <Field
        label="6-digit code"
        inputMode="numeric"
        autocomplete="one-time-code"
        value={flow.answers.code}
        onValue={(code) => flow.answer({ code })}
      />
      <PasswordField flow={flow} label="New password" autocomplete="new-password" error={null} />
      <StrengthMeter answers={flow.answers} />
      <Problem flow={flow} />
    </Question>
  );
}

export function Banned({ flow }: { flow: Flow }): VNode {
  const { email, password } = flow.answers;

  async function openData(): Promise<void> {
    await api.post("/api/account/access", { body: { email, password } });
    flow.finish("You can reach your data for an hour.");
    openSheet("account");
  }

  return (
    <Question
      flow={flow}
      title="You cannot play"
      lead="You can still take a copy of your data, or delete your account."
      action="Open my data"
      onSubmit={openData}
    >
      <Problem flow={flow} />
    </Question>
  );
}
