import { formatMint } from "../../shell";
import { Pips } from "../art/Pips";
import { Fact, Facts } from "../Facts";
import type { Rules } from "../types";

interface Props {
  ghost: { wins: number; losses: number; stake_left?: number };
  rules: Rules;
}

/** How near a ghost is to either end of their game. */
export function GhostProgress({ ghost, rules }: Props) {
  return (
    <Facts>
      <Fact label="To golden">
        <Pips label="Wins" filled={ghost.wins} of={rules.golden_wins} />
      </Fact>
      <Fact label="To out">
        <Pips label="Losses" tone="loss" filled={ghost.losses} of={rules.out_losses} />
      </Fact>
      {!!ghost.stake_left && <Fact label="Stake left">{formatMint(ghost.stake_left)}</Fact>}
    </Facts>
  );
}
