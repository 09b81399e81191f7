import { Heart } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  Chip,
  Empty,
  formatDay,
  formatMint,
  ListRow,
  Loaded,
  type Schemas,
  useLoad,
} from "../shell";
import { ActionButton } from "./ActionButton";
import { isBlocked } from "./circle";
import { PersonRow } from "./PersonRow";

type Gift = Schemas["MyGift"];

function describe({ kind, amount, at }: Gift): string {
  const what = {
    hug: "Hugged you",
    handshake: "Shook your hand",
    gift: `Gave you ${formatMint(amount)}`,
    spray: `Sprayed you with ${formatMint(amount)}`,
  };
  return `${what[kind]} on ${formatDay(at)}`;
}

/** One page of gifts, and then the next once it is asked for. */
export function Gifts({ before }: { before?: string }): VNode {
  const page = useLoad(() => api.get("/api/hugs/received", { params: { query: { before } } }));
  const [wantsOlder, setWantsOlder] = useState(false);
  const empty = (
    <Empty title="No gifts yet">Hugs, handshakes and mint from other players show here.</Empty>
  );
  return (
    <Loaded load={page} isEmpty={({ gifts }) => !before && gifts.length === 0} empty={empty}>
      {({ gifts, before: older }) => (
        <div>
          {gifts.map((gift) => (
            <GiftRow key={gift.id} gift={gift} onThanked={page.reload} />
          ))}
          {older && wantsOlder && <Gifts before={older} />}
          {older && !wantsOlder && (
            <Button variant="quiet" wide onClick={() => setWantsOlder(true)}>
              Show older
            </Button>
          )}
        </div>
      )}
    </Loaded>
  );
}

function GiftRow({ gift, onThanked }: { gift: Gift; onThanked: () => void }): VNode {
  const { id, giver, thanked } = gift;
  if (!giver) return <ListRow title="A former player" detail={describe(gift)} />;
  const thank = () =>
    api
      .post("/api/hugs/received/{id}/thanks", { params: { path: { id } }, body: {} })
      .then(onThanked);
  return (
    <PersonRow person={giver} detail={describe(gift)}>
      {thanked && (
        <Chip tone="brand" icon={Heart}>
          Thanked
        </Chip>
      )}
      {!thanked && !isBlocked(giver.id) && (
        <ActionButton icon={Heart} act={thank}>
          Thank
        </ActionButton>
      )}
    </PersonRow>
  );
}
