import { Eye, EyeOff } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import { IconButton } from "../ui/Button";
import { Field } from "../ui/Field";
import { Progress } from "../ui/Progress";
import type { Answers } from "./answers";
import type { Flow } from "./flow";
import css from "./SignIn.module.css";

const TYPING_PAUSE_MS = 400;
const STRENGTHS = [
  { word: "Very weak", tone: "danger" },
  { word: "Weak", tone: "danger" },
  { word: "Fair", tone: "gold" },
  { word: "Strong", tone: "money" },
  { word: "Very strong", tone: "money" },
] as const;

interface PasswordFieldProps {
  flow: Flow;
  label: string;
  name?: "password" | "passwordAgain";
  autocomplete: "current-password" | "new-password";
  error: string | null;
}

export function PasswordField({ flow, name = "password", ...field }: PasswordFieldProps): VNode {
  const [shown, setShown] = useState(false);
  return (
    <>
      {/* A password manager files the password under this. */}
      <input hidden readOnly autocomplete="username" value={flow.answers.email} />
      <Field
        {...field}
        type={shown ? "text" : "password"}
        autocapitalize="none"
        spellcheck={false}
        value={flow.answers[name]}
        onValue={(value) => flow.answer({ [name]: value })}
        trailing={
          <IconButton
            icon={shown ? EyeOff : Eye}
            label={shown ? "Hide what I type" : "Show what I type"}
            onClick={() => setShown(!shown)}
          />
        }
      />
    </>
  );
}

/** The server scores the password, so the meter agrees with it and costs no dictionary. */
export function StrengthMeter({ answers }: { answers: Answers }): VNode {
  const { email, name, password } = answers;
  const [strength, setStrength] = useState<number | null>(null);

  useEffect(() => {
    if (!password) return setStrength(null);
    let current = true;
    const pause = setTimeout(async () => {
      const body = { email, password, name: name || undefined };
      // The meter is only advice: the form reports a failure when it is sent.
      const reply = await api.post("/api/accounts/checks", { body }).catch(() => null);
      if (current) setStrength(reply?.strength ?? null);
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(pause);
    };
  }, [email, name, password]);

  const verdict = strength === null ? null : STRENGTHS[strength];
  return (
    <div class={css.meter}>
      <Progress
        label="Strength"
        value={(strength ?? -1) + 1}
        max={STRENGTHS.length}
        tone={verdict?.tone}
      />
      <span aria-live="polite">{verdict?.word ?? "Strength"}</span>
    </div>
  );
}
