import type { ComponentChildren, VNode } from "preact";
import type { Offer } from "../forms/quote";
import css from "./booking.module.css";

function Answer({ to, children }: { to: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <h3>{to}</h3>
      <p class="muted">{children}</p>
    </div>
  );
}

export function Questions({ offer }: { offer: Offer }): VNode {
  return (
    <section class={css.questions}>
      <h2>Before you book</h2>
      <Answer to="When does it go up?">
        {offer.review_first
          ? "As soon as we have looked at it. Your weeks start then, and we email you."
          : "Seconds after you pay, on billboards across the city and in the game's Lite version."}
      </Answer>
      <Answer to="What am I paying for?">
        Taps on your ad's button by signed-in players, at most one a day from each. Sightings,
        openings and all other taps are counted for you, and cost nothing.
      </Answer>
      <Answer to="Are the taps real interest?">
        Some are. Players are rewarded for tapping, so expect fewer buyers among them than among
        people who searched for you.
      </Answer>
      <Answer to="Can I change it later?">
        Yes. Your receipt links to a page with live numbers, where you can edit, pause, resume and
        top up. The weeks keep running while it is paused.
      </Answer>
      <Answer to="When does it stop?">
        When its taps are used or its weeks are over, whichever comes first. Unused taps expire.
      </Answer>
      <Answer to="What is not allowed?">
        Anything unlawful, misleading, hateful or sexual. Players can report an ad, and if we hold
        yours we tell you why.
      </Answer>
    </section>
  );
}
