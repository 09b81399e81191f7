import { CircleCheck, Play, Siren } from "lucide-preact";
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
  me,
  openSheet,
  refreshMe,
  type Schemas,
  Sheet,
  sound,
  town,
  useAction,
  useLoad,
} from "../../shell";
import { openDialogs } from "../../shell/ui/modals";
import { pictureOf } from "../hub/catalog";
import css from "./Heist.module.css";
import { VaultDoor } from "./VaultDoor";

type Plan = Schemas["HeistPlan"];

const PLAN_TITLES = { quiet: "The quiet job", big: "The big job" };

export default function HeistSheet(): VNode {
  const heist = useLoad(() => api.get("/api/heist"));
  const [getaway, setGetaway] = useState<Schemas["Getaway"]>();
  // A step may have been passed in the game that has just closed, and a new hour has new games.
  useEffect(() => void heist.reload(), [openDialogs.value.length, town.value?.round]);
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
        <div class={css.verdict} role="status">
          <VaultDoor
            locks={heist.data?.steps.map(() => true) ?? []}
            ending={getaway.got_away ? "open" : "alarm"}
          />
          <h3>{getaway.got_away ? "Clean away!" : "Caught!"}</h3>
          <p>
            <Mint amount={getaway.mint} from={0} signed />{" "}
            {getaway.got_away ? "from the prize pool." : "to the prize pool."}
          </p>
        </div>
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
  const purse = me.value?.mint ?? 0;
  const isWorthIt = heist.pool >= heist.least_pool;
  const isReady = isWorthIt && heist.steps.every((step) => step.passed);
  return (
    <>
      <VaultDoor locks={heist.steps.map((step) => step.passed)} />
      <p>
        The vault holds this hour's prize pool, {formatMint(heist.pool)}.
        {!isWorthIt && ` It is not worth robbing below ${formatMint(heist.least_pool)}.`} Win a
        medal in each step, then pick a plan.
      </p>
      {heist.steps.map(({ game, name, passed }) => (
        <ListRow
          key={game}
          leading={<img class={css.picture} src={pictureOf(game)} alt="" width={44} height={44} />}
          trailing={passed ? <CircleCheck color="var(--money-ink)" /> : <Play />}
          title={name}
          detail={passed ? "Lock picked" : "Win any medal"}
          onClick={() => openSheet("game", { id: game })}
        />
      ))}
      {heist.plans.map((plan) => (
        <Card key={plan.name} title={PLAN_TITLES[plan.name]}>
          <p>
            A {plan.chance_percent}% chance of {formatMint(plan.loot)}. If you are caught, you lose{" "}
            {formatMint(plan.stake)}.
          </p>
          <Button
            variant="danger"
            disabled={!isReady || plan.stake > purse}
            busy={busy}
            onClick={() => onGo(plan)}
          >
            {plan.stake > purse ? "You need" : "Risk"} {formatMint(plan.stake)}
          </Button>
        </Card>
      ))}
    </>
  );
}
