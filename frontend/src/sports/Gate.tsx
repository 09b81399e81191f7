import type { VNode } from "preact";
import { Screen } from "./Screen";
import css from "./Screen.module.css";
import { lineUp } from "./scenes/moment";
import { Scene } from "./scenes/Scene";
import { TicketButton } from "./TicketButton";
import type { Match } from "./types";

/** A match from outside the ground: the score is free, and the view needs a ticket. */
export function Gate({ match }: { match: Match }): VNode {
  return (
    <Screen match={match} clock={match.clock} score={match.score}>
      <Scene match={match} {...lineUp()} />
      <div class={css.cover}>
        {match.winner ? (
          <h3>
            {match.winner === "draw" ? "It ended in a draw" : `${match[match.winner].name} won`}
          </h3>
        ) : (
          <>
            <TicketButton match={match} />
            <p>Every play as it happens, with commentary</p>
          </>
        )}
      </div>
    </Screen>
  );
}
