/** A new player's questions, one a screen. */
import type { VNode } from "preact";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { type Answers, birthDate, sameEmail } from "./answers";
import { checkAnswer, type Flow, refuse } from "./flow";
import { PasswordField, StrengthMeter } from "./PasswordField";
import { Problem, Question } from "./Question";
import css from "./SignIn.module.css";

export function EmailAgain({ flow }: { flow: Flow }): VNode {
  const { email, emailAgain } = flow.answers;

  function compare(): void {
    if (!sameEmail(email, emailAgain))
      refuse(`That's not the same as ${email}. If the first was wrong, go back.`);
    flow.go("name");
  }

  return (
    <Question
      flow={flow}
      title="You're new in town!"
      lead="Type your email once more. It's your only way back in if you forget your password."
      onSubmit={compare}
    >
      <Field
        label="Email again"
        type="email"
        autocomplete="off"
        value={emailAgain}
        onValue={(value) => flow.answer({ emailAgain: value })}
        error={flow.problem}
      />
    </Question>
  );
}

export function Name({ flow }: { flow: Flow }): VNode {
  const { name } = flow.answers;

  async function check(): Promise<void> {
    if (!name.trim()) refuse("Pick a name to carry on.");
    await checkAnswer("name", { name });
    flow.go("gender");
  }

  return (
    <Question
      flow={flow}
      title="What shall we call you?"
      lead="Everyone in town will see this name."
      onSubmit={check}
    >
      <Field
        label="Name"
        autocomplete="nickname"
        hint="2 to 24 characters, in any language."
        value={name}
        onValue={(value) => flow.answer({ name: value })}
        error={flow.problem}
      />
    </Question>
  );
}

export function Gender({ flow }: { flow: Flow }): VNode {
  function choose(gender: Answers["gender"]): void {
    flow.answer({ gender });
    flow.go("birthDate");
  }

  const option = (gender: Answers["gender"], label: string): VNode => (
    <Button
      size="large"
      variant={flow.answers.gender === gender ? "primary" : "secondary"}
      onClick={() => choose(gender)}
    >
      {label}
    </Button>
  );
  return (
    <Question flow={flow} title="Are you a man or a woman?" lead="You don't have to say.">
      <div class={css.columns}>
        {option("man", "Man")}
        {option("woman", "Woman")}
      </div>
      <Button variant="quiet" onClick={() => choose(undefined)}>
        Skip
      </Button>
    </Question>
  );
}

const DATE_PARTS = [
  { part: "day", label: "Day", placeholder: "DD" },
  { part: "month", label: "Month", placeholder: "MM" },
  { part: "year", label: "Year", placeholder: "YYYY" },
] as const;

/** Three boxes, because a date picker starts at today and a birthday is decades of taps away. */
export function BirthDate({ flow }: { flow: Flow }): VNode {
  async function check(): Promise<void> {
    const date = birthDate(flow.answers) ?? refuse("That isn't a date. Check all three numbers.");
    await checkAnswer("birth_date", { birth_date: date });
    flow.go("newPassword");
  }

  return (
    <Question
      flow={flow}
      title="When were you born?"
      lead="Newtown is for people aged 18 and over. Other players never see this."
      onSubmit={check}
    >
      <div class={css.columns}>
        {DATE_PARTS.map(({ part, label, placeholder }) => (
          <Field
            key={part}
            label={label}
            placeholder={placeholder}
            maxLength={placeholder.length}
            inputMode="numeric"
            autocomplete={`bday-${part}`}
            value={flow.answers[part]}
            onValue={(value) => flow.answer({ [part]: value })}
          />
        ))}
      </div>
      <Problem flow={flow} />
    </Question>
  );
}

export function NewPassword({ flow }: { flow: Flow }): VNode {
  const { email, name, password } = flow.answers;

  async function check(): Promise<void> {
    if (!password) refuse("Choose a password to carry on.");
    await checkAnswer("password", { email, name, password });
    flow.go("passwordAgain");
  }

  return (
    <Question
      flow={flow}
      title="Make a password"
      lead="A few unrelated words are easy to remember and hard to guess."
      onSubmit={check}
    >
      <PasswordField
        flow={flow}
        label="Password"
        autocomplete="new-password"
        error={flow.problem}
      />
      <StrengthMeter answers={flow.answers} />
    </Question>
  );
}

export function PasswordAgain({ flow }: { flow: Flow }): VNode {
  function compare(): void {
    if (flow.answers.password !== flow.answers.passwordAgain)
      refuse("That's not the same password. Try again, or go back to change it.");
    flow.go("reminder");
  }

  return (
    <Question flow={flow} title="Once more, to be sure" onSubmit={compare}>
      <PasswordField
        flow={flow}
        name="passwordAgain"
        label="Password again"
        autocomplete="new-password"
        error={flow.problem}
      />
    </Question>
  );
}
