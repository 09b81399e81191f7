import { ArrowLeft, X } from "lucide-preact";
import type { ComponentType, VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { toast } from "../effects/toast";
import { IconButton } from "../ui/Button";
import { Modal } from "../ui/Dialog";
import { Mascot } from "../ui/Mascot";
import { Progress } from "../ui/Progress";
import { NEW_PLAYER_STEPS, NO_ANSWERS, type Step, stepBefore, stepNumber } from "./answers";
import type { Flow } from "./flow";
import { BirthDate, EmailAgain, Gender, Name, NewPassword, PasswordAgain } from "./NewPlayer";
import { Reminder } from "./Reminder";
import { Banned, Email, Password, Reset } from "./Returning";
import css from "./SignIn.module.css";

const SCREENS: Record<Step, ComponentType<{ flow: Flow }>> = {
  email: Email,
  password: Password,
  reset: Reset,
  banned: Banned,
  emailAgain: EmailAgain,
  name: Name,
  gender: Gender,
  birthDate: BirthDate,
  newPassword: NewPassword,
  passwordAgain: PasswordAgain,
  reminder: Reminder,
};

/** Only the X closes it: a stray tap or key would throw away several screens of answers. */
export default function SignIn({ onClose }: { onClose: () => void }): VNode {
  const [step, setStep] = useState<Step>("email");
  const [answers, setAnswers] = useState(NO_ANSWERS);
  const [problem, setProblem] = useState<string | null>(null);
  const { run, busy } = useAction(
    async (check: () => unknown) => {
      setProblem(null);
      await check();
    },
    (error) => {
      if (error.code === "banned") setStep("banned");
      setProblem(error.message);
    },
  );

  const flow: Flow = {
    answers,
    problem,
    busy,
    attempt: run,
    answer(changes) {
      setAnswers((before) => ({ ...before, ...changes }));
      setProblem(null);
    },
    go(next, why) {
      setStep(next);
      setProblem(why ?? null);
    },
    finish(greeting) {
      onClose();
      toast(greeting, "good");
    },
  };
  const Screen = SCREENS[step];

  return (
    <Modal label="Sign in">
      <header class={css.header}>
        {step !== "email" && (
          <IconButton
            icon={ArrowLeft}
            label="Back"
            disabled={busy}
            onClick={() => flow.go(stepBefore(step))}
          />
        )}
        <div class={css.mascot}>
          <Mascot size={76} mood={problem ? "wow" : "happy"} />
        </div>
        <IconButton class={css.close} icon={X} label="Close" onClick={onClose} />
      </header>
      {stepNumber(step) > 0 && (
        <Progress label="Signing up" value={stepNumber(step)} max={NEW_PLAYER_STEPS.length} />
      )}
      <Screen flow={flow} />
    </Modal>
  );
}
