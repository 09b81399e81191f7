import { useEffect } from "preact/hooks";
import { avatarFromSeed } from "../avatar/options";
import { Portrait } from "../avatar/Portrait";
import { QuestCard } from "../quests/QuestCard";
import { activeQuest, applyQuesting, offeredQuest } from "../quests/questing";
import {
  api,
  Button,
  Chip,
  Loaded,
  Mint,
  openSheet,
  Row,
  type Schemas,
  Sheet,
  Stack,
  sound,
  useLoad,
} from "../shell";
import css from "./RegularSheet.module.css";

type Props = Pick<Schemas["Regular"], "id" | "name" | "title">;

export default function RegularSheet({ id, name, title }: Props) {
  const load = useLoad(async () => {
    const talk = await api.post("/api/regulars/{id}/talk", { params: { path: { id } }, body: {} });
    applyQuesting(talk.questing);
    return talk;
  }, [id]);
  return (
    <Sheet title={name}>
      <Stack>
        <Row>
          <Portrait avatar={avatarFromSeed(id)} size={64} />
          <b>{title}</b>
          <Chip>NPC</Chip>
        </Row>
        <Loaded load={load}>{(talk) => <Conversation talk={talk} />}</Loaded>
        <Button variant="secondary" busy={load.loading} onClick={load.reload}>
          What else is new?
        </Button>
      </Stack>
    </Sheet>
  );
}

function Conversation({ talk }: { talk: Schemas["Talk"] }) {
  const {
    greeting,
    aside,
    gossip: { text, ghost, tile },
    gift,
    has_offer,
  } = talk;
  const quest = has_offer && (activeQuest.value ?? offeredQuest.value);
  useEffect(() => {
    if (gift) sound.play("coin");
  }, [gift]);

  return (
    <Stack gap={2}>
      <p class={css.speech}>{greeting}</p>
      <p class={css.speech}>
        {aside} <b>{text}</b>
      </p>
      {ghost && (
        <Button variant="quiet" onClick={() => openSheet("ghost", { id: ghost })}>
          Show me that ghost
        </Button>
      )}
      {tile !== null && (
        <Button variant="quiet" onClick={() => openSheet("place", { tile })}>
          Show me the place
        </Button>
      )}
      {gift && (
        <p class={css.speech} data-tone="money">
          {gift.text} <Mint amount={gift.amount} from={0} signed />
        </p>
      )}
      {quest && <QuestCard quest={quest} isOffer={!activeQuest.value} />}
    </Stack>
  );
}
