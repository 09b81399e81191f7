import { Swords } from "lucide-preact";
import { Button, formatMint, openSheet, Sheet, Spinner, Stack, town } from "../shell";
import { GhostFigure } from "./art/GhostFigure";
import { HunterFigure } from "./art/HunterFigure";
import { Headline } from "./Headline";
import { bounty, nextSlice } from "./stakes";
import type { Rules } from "./types";
import { count, duration } from "./words";

export default function HowToPlay() {
  return (
    <Sheet title="How to play">
      {town.value ? <Steps rules={town.value.rules} /> : <Spinner />}
    </Sheet>
  );
}

function Steps({ rules }: { rules: Rules }) {
  return (
    <Stack>
      <Headline figure={<GhostFigure look="free" size={52} />} title="Ghosts stake">
        A new game starts every hour. In its first {duration(rules.join_seconds)}, stake{" "}
        {formatMint(rules.stake)} to light up on the map as a ghost.
      </Headline>
      <Headline figure={<HunterFigure size={52} />} title="Everyone else hunts">
        Challenge a blue light for {formatMint(rules.duel_fee)}. Win, and you get that back plus{" "}
        {formatMint(bounty(0, rules))}. Lose, and it goes to the prize pool. Hunters rest{" "}
        {rules.cooldown_seconds} seconds between duels.
      </Headline>
      <Headline figure={<GhostFigure look="duel" size={52} />} title="Rock, paper, scissors">
        The ghost has {rules.answer_seconds} seconds to answer, or loses. First to {rules.first_to}{" "}
        wins. After {rules.duel_seconds} seconds the leader wins, and level goes to the ghost.
      </Headline>
      <Headline
        figure={<GhostFigure look="out" size={52} />}
        title={`${count(rules.out_losses, "loss", "losses")}: out`}
      >
        Each loss costs a ghost {formatMint(nextSlice(0, rules))} of the stake. Last the hour, and
        what is left comes back.
      </Headline>
      <Headline
        figure={<GhostFigure look="golden" size={52} />}
        title={`${count(rules.golden_wins, "win")}: golden`}
      >
        Golden ghosts are safe. On the hour they share {rules.winners_percent}% of the pool with
        every hunter who won {count(rules.hunter_pool_wins, "duel")}.
      </Headline>
      <Button wide icon={Swords} onClick={() => openSheet("practice", {})}>
        Try a practice duel
      </Button>
      <p class="muted">Mint is play money. It cannot be bought or cashed out.</p>
    </Stack>
  );
}
