import { ScrollText, WandSparkles } from "lucide-preact";
import { Button, Card, Chip, ListRow, openSheet, Stack } from "../shell";
import { QuestCard } from "./QuestCard";
import { activeQuest, MOVES, offeredQuest, type Quest, questing } from "./questing";

export default function MyQuest() {
  const quest = activeQuest.value ?? offeredQuest.value;
  return (
    <Stack>
      {quest ? <QuestCard quest={quest} isOffer={!activeQuest.value} /> : <NoQuest />}
      <Moves />
    </Stack>
  );
}

function NoQuest() {
  const left = questing.value?.left_today;
  return (
    <Card
      title="Side quests"
      icon={ScrollText}
      tone="brand"
      action={left ? <Chip>{left} left today</Chip> : null}
    >
      {left === 0 ? (
        <p>You have taken on all of today's quests. The regulars will have more tomorrow.</p>
      ) : (
        <>
          <p>
            Regulars have odd jobs that pay mint and a special move. Go in somewhere and say hello.
            Sitting down doubles your chance.
          </p>
          <Button variant="secondary" onClick={() => openSheet("directory", {})}>
            Find a regular
          </Button>
        </>
      )}
    </Card>
  );
}

function Moves() {
  const held = Object.entries(questing.value?.moves ?? {}).filter(([, count]) => count > 0);
  if (held.length === 0) return null;
  return (
    <Card title="Special moves" icon={WandSparkles} tone="gold">
      {held.map(([id, count]) => {
        const { name, use, icon: Icon } = MOVES[id as Quest["move"]];
        return (
          <ListRow
            key={id}
            leading={<Icon />}
            title={name}
            detail={use}
            trailing={<Chip tone="gold">×{count}</Chip>}
          />
        );
      })}
    </Card>
  );
}
