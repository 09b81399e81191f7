import { CircleCheck, CircleDashed, Siren, Vault } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  api,
  Button,
  Card,
  confetti,
  Empty,
  formatMint,
  ListRow,
  Loaded,
  Mint,
  openSheet,
  refreshMe,
  type Schemas,
  Sheet,
  sound,
  useAction,
  useLoad,
} from "../../shell";
import { openDialogs } from "../../shell/ui/modals";

type Plan = Schemas["HeistPlan"];

const PLAN_TITLES = { quiet: "The quiet job", big: "The big job" };

export default function HeistSheet(): VNode {
  const heist = useLoad(() => api.get("/api/heist"));
  const [getaway, setGetaway] = useState<Schemas["Getaway"]>();
  // A step may have been passed in the game whose dialog has just closed.
  useEffect(() => void heist.reload(), [openDialogs.value.length]);
  const go = useAction(async (plan: Plan) => {
    const outcome = await api.post("/api/heist", { body: { plan: plan.name } });
    setGetaway(outcome);
    sound.play(outcome.got_away ? "win" : "alert");
    if (outcome.got_away) confetti();
    void refreshMe();
  });

  return (
    <Sheet title="The bank job">
      {getaway ? (
        <Empty
          icon={getaway.got_away ? Vault : Siren}
          title={getaway.got_away ? "Clean away!" : "Caught!"}
        >
          <Mint amount={getaway.mint} from={0} signed />{" "}
          {getaway.got_away ? "from the prize pool." : "to the prize pool."}
        </Empty>
      ) : (
        <Loaded load={heist}>
          {(data) => <Planning heist={data} busy={go.busy} onGo={go.run} />}
        </Loaded>
      )}
    </Sheet>
  );
}

interface PlanningProps {
  heist: Schemas["Heist"];
  busy: boolean;
  onGo: (plan: Plan) => void;
}

function Planning({ heist, busy, onGo }: PlanningProps): VNode {
  if (heist.tried) {
    return (
      <Empty icon={Siren} title="The guards know your face">
        You can try again next hour.
      </Empty>
    );
  }
  const isWorthIt = heist.pool >= heist.least_pool;
  const isReady = isWorthIt && heist.steps.every((step) => step.passed);
  return (
    <>
      <p>
        The vault holds this hour's prize pool, {formatMint(heist.pool)}.
        {!isWorthIt && ` It is not worth robbing below ${formatMint(heist.least_pool)}.`} Win a
        medal in each step, then pick a plan.
      </p>
      {heist.steps.map(({ game, name, passed }) => (
        <ListRow
          key={game}
          leading={passed ? <CircleCheck color="var(--money-ink)" /> : <CircleDashed />}
          title={name}
          detail={passed ? "Done" : "Play it"}
          onClick={() => openSheet("game", { id: game })}
        />
      ))}
      {heist.plans.map((plan) => (
        <Card key={plan.name} title={PLAN_TITLES[plan.name]}>
          <p>
            A {plan.chance_percent}% chance of {formatMint(plan.loot)}. If you are caught, you lose{" "}
            {formatMint(plan.stake)}.
          </p>
          <Button variant="danger" disabled={!isReady} busy={busy} onClick={() => onGo(plan)}>
            Risk {formatMint(plan.stake)}
          </Button>
        </Card>
      ))}
    </>
  );
}
