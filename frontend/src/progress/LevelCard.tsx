import {
  api,
  applyMe,
  Button,
  Card,
  confetti,
  formatMint,
  me,
  Progress,
  type Schemas,
  sound,
  toast,
  useAction,
} from "../shell";
import css from "./Progress.module.css";

async function levelUp(): Promise<void> {
  const player = await api.post("/api/levels", { body: {} });
  applyMe(player);
  sound.play("win");
  confetti();
  toast(`You reached level ${player.level}!`, "good");
}

function Purchase({ player, price }: { player: Schemas["Me"]; price: Schemas["LevelPrice"] }) {
  const { run, busy } = useAction(levelUp);
  if (player.xp < price.xp) return null;
  return (
    <Button wide busy={busy} onClick={() => run()}>
      Level up for {formatMint(price.mint)}
    </Button>
  );
}

export default function LevelCard() {
  const player = me.value;
  if (!player) return null;
  const price = player.living.next_level;
  return (
    <Card tone="brand">
      <div class={css.level}>
        <b class={css.rosette} key={player.level} aria-hidden="true">
          {player.level}
        </b>
        <div>
          <h2>Level {player.level}</h2>
          {price && <Progress label="XP towards the next level" value={player.xp} max={price.xp} />}
          <small>
            {price
              ? `${player.xp} of ${price.xp} XP, then ${formatMint(price.mint)}`
              : "There is nowhere higher."}
          </small>
        </div>
      </div>
      {price && <Purchase player={player} price={price} />}
    </Card>
  );
}
