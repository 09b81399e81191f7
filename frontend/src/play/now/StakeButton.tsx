import { Ghost } from "lucide-preact";
import {
  api,
  applyMe,
  Button,
  formatMint,
  me,
  refreshTown,
  requireSignIn,
  sound,
  toast,
  useAction,
} from "../../shell";
import type { Town } from "../types";

export async function stake(): Promise<void> {
  applyMe(await api.post("/api/ghosts", { body: {} }));
  sound.play("coin");
  toast("You are a ghost. Your light comes on when the hunt starts.", "good");
  await refreshTown();
}

export function StakeButton({ town }: { town: Town }) {
  const price = formatMint(town.rules.stake);
  const join = useAction(async () => {
    if (await requireSignIn()) await stake();
  });
  if (me.value && me.value.mint < town.rules.stake) {
    return <p class="muted">A ghost stakes {price}. Hunt this hour to win it.</p>;
  }
  return (
    <Button size="large" wide icon={Ghost} busy={join.busy} onClick={() => join.run()}>
      Be a ghost for {price}
    </Button>
  );
}
