import { KeyRound, Mail } from "lucide-preact";
import type { VNode } from "preact";
import { Consent } from "../../legal/links";
import { api } from "../api/client";
import { asApiError } from "../api/errors";
import { confetti } from "../effects/confetti";
import { sound } from "../effects/sound";
import { formatMint } from "../format";
import { applyMe } from "../live/player";
import { ListRow } from "../ui/ListRow";
import { Turnstile, useRobotCheck } from "../ui/Turnstile";
import { birthDate, stepToMend } from "./answers";
import { type Flow, refusedField } from "./flow";
import { Problem, Question } from "./Question";
import css from "./SignIn.module.css";

/** The last screen. The robot check waits until here, because its token lasts five minutes. */
export function Reminder({ flow }: { flow: Flow }): VNode {
  const { email, password, name, gender } = flow.answers;
  const robot = useRobotCheck();

  async function createAccount(): Promise<void> {
    const checked = { email, password, name, birth_date: birthDate(flow.answers) ?? "" };
    try {
      const body = { ...checked, gender, robot_token: await robot.takeToken() };
      const player = await api.post("/api/accounts", { body });
      applyMe(player);
      flow.finish(`Welcome, ${player.name}! Here's ${formatMint(player.mint)} to play with.`);
      sound.play("win");
      confetti();
    } catch (thrown) {
      const error = asApiError(thrown);
      flow.go(stepToMend(await refusedField(error, checked)), error.message);
    }
  }

  return (
    <Question
      flow={flow}
      title="Keep these two safe"
      lead="Write them down or save them in a password manager. You need both to sign in."
      action="Start playing"
      onSubmit={createAccount}
      footer={<Consent by="joining" adult />}
    >
      <div class={css.keepsake}>
        <ListRow leading={<Mail />} title={email} />
        <ListRow leading={<KeyRound />} title="The password you just made" />
      </div>
      <Turnstile check={robot} />
      <Problem flow={flow} />
    </Question>
  );
}
