import { ChevronRight, Circle, CircleCheckBig, ScrollText } from "lucide-preact";
import {
  api,
  Button,
  Card,
  Chip,
  formatCountdown,
  formatMint,
  ListRow,
  now,
  Row,
  sound,
  useAction,
} from "../shell";
import { applyQuesting, MOVES, type Quest, questing } from "./questing";
import { shortcutTo } from "./shortcuts";

export function QuestCard({ quest, isOffer }: { quest: Quest; isOffer: boolean }) {
  const accept = useAction(async () => {
    applyQuesting(await api.post("/api/quest", { body: { quest: quest.id } }));
    sound.play("point");
  });
  const drop = useAction(async () => applyQuesting(await api.delete("/api/quest")));
  const move = MOVES[quest.move];
  const seconds = isOffer ? (questing.value?.lasts_seconds ?? 0) : quest.ends_at - now.value;
  return (
    <Card
      title={quest.name}
      icon={ScrollText}
      tone="brand"
      action={<Chip>{formatCountdown(seconds)}</Chip>}
    >
      <p>
        “{quest.story}” <span class="muted">{quest.giver_name}, NPC</span>
      </p>
      <div>
        {quest.steps.map((step) => (
          <Step key={step.text} step={step} isOffer={isOffer} />
        ))}
      </div>
      <Row wrap>
        <Chip tone="money">{formatMint(quest.reward)}</Chip>
        <Chip tone="gold" icon={move.icon}>
          {move.name}
        </Chip>
      </Row>
      <Row wrap>
        {isOffer && (
          <Button busy={accept.busy} onClick={() => accept.run()}>
            Take it on
          </Button>
        )}
        <Button variant="quiet" busy={drop.busy} onClick={() => drop.run()}>
          {isOffer ? "No thanks" : "Give up"}
        </Button>
      </Row>
    </Card>
  );
}

function Step({ step, isOffer }: { step: Quest["steps"][number]; isOffer: boolean }) {
  const isDone = step.progress >= step.target;
  const go = isOffer || isDone ? undefined : shortcutTo(step);
  const count = step.target > 1 && !isOffer ? `${step.progress} of ${step.target}` : undefined;
  return (
    <ListRow
      leading={
        isDone ? <CircleCheckBig color="var(--money-ink)" /> : <Circle color="var(--ink-soft)" />
      }
      title={step.text}
      detail={isDone ? "Done" : count}
      trailing={go && <ChevronRight />}
      onClick={go}
    />
  );
}
