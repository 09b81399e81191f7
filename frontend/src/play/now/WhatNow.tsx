import { Swords } from "lucide-preact";
import {
  Button,
  Card,
  formatCountdown,
  formatMint,
  now,
  openSheet,
  Progress,
  play,
  Stack,
  town,
} from "../../shell";
import { GhostFigure } from "../art/GhostFigure";
import { HunterFigure } from "../art/HunterFigure";
import { GhostProgress } from "../ghosts/GhostProgress";
import { Headline } from "../Headline";
import type { Play, Town } from "../types";
import { count } from "../words";
import { NextHour } from "./NextHour";
import { StakeButton } from "./StakeButton";
import css from "./WhatNow.module.css";

/** The one card that always says what to do next. */
export default function WhatNow() {
  if (!town.value) return null;
  // Just after the hour mark, the player's standing is still that of the last game.
  const standing = play.value?.round === town.value.round ? play.value : null;
  const lastRound = play.value?.last_round;

  return (
    <Card tone={standing?.in_pool ? "gold" : "plain"}>
      <Stack>
        <Situation town={town.value} standing={standing} />
        {town.value.phase === "hunt" && <NextHour town={town.value} />}
        <div class={css.links}>
          <Button variant="quiet" size="small" onClick={() => openSheet("practice", {})}>
            Practice
          </Button>
          <Button variant="quiet" size="small" onClick={() => openSheet("how-to-play", {})}>
            How to play
          </Button>
          {!!lastRound && (
            <Button
              variant="quiet"
              size="small"
              onClick={() => openSheet("results", { round: lastRound })}
            >
              Last game
            </Button>
          )}
        </div>
      </Stack>
    </Card>
  );
}

function Situation({ town, standing }: { town: Town; standing: Play | null }) {
  if (standing?.role === "ghost") return <AsGhost town={town} standing={standing} />;
  if (town.phase === "hunt") return <AsHunter town={town} standing={standing} />;
  return (
    <>
      <Headline figure={<GhostFigure look="free" size={56} />} title="Haunt this town?">
        Win {count(town.rules.golden_wins, "duel")} to turn golden and share the prize pool. Or hunt
        the ghosts in {formatCountdown(town.hunt_at - now.value)}.
      </Headline>
      <StakeButton town={town} />
    </>
  );
}

function AsGhost({ town, standing }: { town: Town; standing: Play }) {
  const figure = <GhostFigure look={standing.state} size={56} />;
  if (standing.state === "golden") {
    return (
      <Headline figure={figure} title="You are golden">
        Nobody can touch you. Your share of the {formatMint(town.pool)} pool comes on the hour.
      </Headline>
    );
  }
  if (standing.state === "out") {
    return (
      <Headline figure={figure} title="Your light is out">
        A new town rises in {formatCountdown(town.ends_at - now.value)}.
      </Headline>
    );
  }
  return (
    <>
      <Headline figure={figure} title="You are a ghost">
        {town.phase === "join"
          ? `Your light comes on in ${formatCountdown(town.hunt_at - now.value)}.`
          : `Stay near: you get ${town.rules.answer_seconds} seconds to answer a challenge.`}
      </Headline>
      <GhostProgress ghost={standing} rules={town.rules} />
    </>
  );
}

function AsHunter({ town, standing }: { town: Town; standing: Play | null }) {
  const free = town.ghosts.filter((light) => light.state === "free");
  const rest = (standing?.cooldown_until ?? 0) - now.value;
  const figure = <HunterFigure size={56} />;
  const findGhost = () =>
    openSheet("ghost", { id: free[Math.floor(Math.random() * free.length)].id });

  return (
    <>
      {free.length > 0 ? (
        <Headline figure={figure} title="The hunt is on">
          Tap a blue light and beat its ghost at rock, paper, scissors.
        </Headline>
      ) : (
        <Headline figure={figure} title="No ghost is free">
          Warm up against the computer. The next game starts in{" "}
          {formatCountdown(town.ends_at - now.value)}.
        </Headline>
      )}
      {standing && standing.wins + standing.losses > 0 && (
        <PoolProgress town={town} standing={standing} />
      )}
      {free.length > 0 ? (
        <Button wide icon={Swords} disabled={rest > 0} onClick={findGhost}>
          {rest > 0 ? `Next duel in ${formatCountdown(rest)}` : "Find me a ghost"}
        </Button>
      ) : (
        <Button wide icon={Swords} onClick={() => openSheet("practice", {})}>
          Warm up with a duel
        </Button>
      )}
    </>
  );
}

function PoolProgress({ town, standing }: { town: Town; standing: Play }) {
  const goal = town.rules.hunter_pool_wins;
  return (
    <div>
      <p class={css.goal}>
        {standing.in_pool
          ? `${standing.wins} wins: you share the pool`
          : `${standing.wins} of ${goal} wins to share the pool`}
      </p>
      <Progress
        label="Wins towards the pool"
        tone="gold"
        value={Math.min(standing.wins, goal)}
        max={goal}
      />
    </div>
  );
}
