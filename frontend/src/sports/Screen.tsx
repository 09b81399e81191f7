import type { ComponentChildren, VNode } from "preact";
import { formatMint } from "../shell";
import { fan } from "./fan";
import { returns } from "./odds";
import css from "./Screen.module.css";
import { type Match, type Play, SIDES } from "./types";

interface ScreenProps {
  match: Match;
  clock: string;
  score: Play["score"] | null;
  children: ComponentChildren;
}

/** The scoreboard, a picture under it, and what the player has riding on the match. */
export function Screen({ match, clock, score, children }: ScreenProps): VNode {
  const bet = fan.value?.bets.find((slip) => slip.match === match.id);
  const figures = score ? `${score.home}–${score.away}` : "v";
  return (
    <section class={css.screen} aria-label={`${match.home.name} v ${match.away.name}`}>
      <header class={css.scoreboard}>
        {SIDES.map((side) => (
          <b key={side} class={css[side]} style={{ borderColor: match[side].colour }}>
            {match[side].name}
          </b>
        ))}
        <strong key={figures}>{figures}</strong>
        <small>{clock}</small>
      </header>
      <div class={css.picture}>{children}</div>
      {bet && bet.payout === null && (
        <p class={css.riding}>
          {bet.backed}: {formatMint(bet.stake)} to return{" "}
          {formatMint(returns(match.pot, bet.pick, bet.stake))}
        </p>
      )}
    </section>
  );
}
