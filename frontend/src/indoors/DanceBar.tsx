import { Banknote, Volume2, VolumeX } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isBlocked } from "../people/circle";
import { showPrompt } from "../people/prompts";
import { room } from "../people/room";
import {
  asApiError,
  Button,
  Card,
  Face,
  formatMint,
  IconButton,
  myId,
  onPush,
  Row,
  type Schemas,
  sound,
  toast,
  useAction,
} from "../shell";
import { dance, myPose, spray } from "./actions";
import { djOf, type Regular } from "./cast";
import { regularKey } from "./dances";
import css from "./Inside.module.css";
import { startMusic } from "./music/player";
import { RESIDENT_TRACK, TRACKS, type TrackId } from "./music/tracks";

const SPRAYS = [1_00, 5_00, 20_00];

/** Offer a dance to a player whom someone has picked, once for each person who asks. */
function listenForPartners(): () => void {
  const asked = new Set<string>();
  return onPush("room", ({ occupant }) => {
    if (!occupant || occupant.pose.partner !== myId.peek() || asked.has(occupant.id)) return;
    asked.add(occupant.id);
    if (myPose.peek()?.partner === occupant.id) return;
    const act = () =>
      dance(undefined, occupant.id).catch((thrown) => toast(asApiError(thrown).message, "bad"));
    showPrompt({ from: occupant, text: "wants to dance with you", button: "Dance together", act });
  });
}

function Dancer({ person }: { person: Schemas["Occupant"] }): VNode {
  const spraying = useAction((amount: number) => spray(person.id, amount));
  return (
    <Row wrap>
      <Face id={person.id} avatar={person.avatar} size={32} />
      <b class={css.dancer}>Spray {person.name}</b>
      <Row gap={1}>
        {SPRAYS.map((amount) => (
          <Button
            key={amount}
            size="small"
            variant="money"
            icon={Banknote}
            aria-label={`Spray ${formatMint(amount)} on ${person.name}`}
            onClick={() => spraying.run(amount)}
          >
            {formatMint(amount)}
          </Button>
        ))}
      </Row>
    </Row>
  );
}

export function DanceBar({ regulars }: { regulars: readonly Regular[] }): VNode {
  const people = room.value?.people ?? [];
  const others = people.filter(({ id }) => id !== myId.value && !isBlocked(id));
  const dj = djOf(people);
  const track = TRACKS[(dj?.pose.track as TrackId | undefined) ?? RESIDENT_TRACK];
  const [pose, isHeard] = [myPose.value, sound.enabled.value];
  const pairing = useAction((partner: string) => dance(undefined, partner || null));

  useEffect(() => (isHeard ? startMusic(track) : undefined), [track, isHeard]);
  useEffect(listenForPartners, []);
  useEffect(() => onPush("sprayed", () => sound.play("coin")), []);

  const volume = (
    <IconButton
      icon={isHeard ? Volume2 : VolumeX}
      label={isHeard ? "Turn the sound off" : "Turn the sound on"}
      onClick={() => {
        sound.enabled.value = !isHeard;
      }}
    />
  );
  return (
    <Card
      title={dj ? `DJ ${dj.name} plays ${track.name}` : `Now playing: ${track.name}`}
      action={volume}
    >
      <label class={css.partner}>
        Partner
        <select
          value={pose?.partner ?? ""}
          onChange={(event) => pairing.run(event.currentTarget.value)}
        >
          <option value="">Nobody</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          {regulars.map(({ id, name }, index) => (
            <option key={id} value={regularKey(index)}>
              {name} (NPC)
            </option>
          ))}
        </select>
      </label>
      {others
        .filter((person) => person.pose.move)
        .map((person) => (
          <Dancer key={person.id} person={person} />
        ))}
      <small class="muted">Dancers without a name are NPCs.</small>
    </Card>
  );
}
