import { Hand } from "../play/art/Hand";
import {
  api,
  Button,
  Card,
  confetti,
  formatMint,
  myId,
  refreshMe,
  type Schemas,
  sound,
  toast,
  town,
  useAction,
} from "../shell";
import css from "./MoveButtons.module.css";
import { applyQuesting, MOVES, questing } from "./questing";

/** The special moves that can be used on the player whose card this is. */
export default function MoveButtons({ id, name }: { id: string; name: string }) {
  const body = { player: id };
  const steal = useAction(async () => {
    const { amount } = await api.post("/api/moves/theft", { body });
    toast(`You lifted ${formatMint(amount)} from ${name}. They know it was you.`, "good");
    sound.play("coin");
    confetti();
    await refreshMe();
  });
  const hint = useAction(async () => applyQuesting(await api.post("/api/moves/hint", { body })));
  if (!questing.value || id === myId.value) return null;
  const { moves, tell } = questing.value;
  const isGhost = town.value?.ghosts.some((ghost) => ghost.id === id);
  return (
    <>
      {tell?.ghost === id && <PastThrows throws={tell.throws} />}
      {isGhost && moves.hint > 0 && tell?.ghost !== id && (
        <Button
          variant="secondary"
          icon={MOVES.hint.icon}
          busy={hint.busy}
          onClick={() => hint.run()}
        >
          Use a hint
        </Button>
      )}
      {moves.theft > 0 && (
        <Button
          variant="secondary"
          icon={MOVES.theft.icon}
          busy={steal.busy}
          onClick={() => steal.run()}
        >
          Pick their pocket
        </Button>
      )}
    </>
  );
}

const TONES = { rock: "duel", paper: "free", scissors: "brand" } as const;

function PastThrows({ throws }: Pick<Schemas["Tell"], "throws">) {
  return (
    <Card title="Their throws, oldest first" icon={MOVES.hint.icon} tone="gold">
      <ol class={css.throws} aria-label="Throws">
        {throws.map((hand, turn) => (
          <li key={turn} data-tone={TONES[hand]}>
            <Hand shape={hand} />
            {hand}
          </li>
        ))}
      </ol>
    </Card>
  );
}
