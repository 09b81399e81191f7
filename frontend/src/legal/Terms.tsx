import type { VNode } from "preact";
import { LegalPage } from "./LegalPage";

export default function Terms(): VNode {
  return (
    <LegalPage
      title="Terms"
      summary="Newtown is free. Be 18 or over, play fair and be decent. Mint is not money."
    >
      {(blank) => (
        <>
          <h2>Your account</h2>
          <p>
            These terms are between you and {blank("operator_name")}. You must be{" "}
            <a href="/adults">18 or over</a> to have an account. Keep to one, and keep its password
            to yourself. You can delete it at any time, and its mint and progress go with it. The{" "}
            <a href="/privacy">privacy page</a> says what we store.
          </p>

          <h2>Mint and credits</h2>
          <p>
            Mint, credits and what they unlock are parts of the game. They have no cash value: we
            never sell them or buy them back, and you must not trade them for anything outside
            Newtown.
          </p>
          <p>
            You can lose mint by playing: in a duel, by not answering a challenge in time, on a bet,
            or to another player's thief move. Our server decides every result. We may change prices
            and rewards, cancel a game that went wrong, and correct a balance.
          </p>

          <h2>What is not allowed</h2>
          <ul>
            <li>
              Harassing, threatening or impersonating anyone, or sharing their private details.
            </li>
            <li>Hateful, sexual or unlawful names, messages, voice notes, signs or ads.</li>
            <li>Scams and spam.</li>
            <li>Playing by script, fixing duels, or using more accounts to gather mint.</li>
            <li>Attacking the service, or profiting from a fault instead of telling us.</li>
          </ul>
          <p>
            What you write and say stays yours, and you let us store it and show it in the game. You
            can report or block any player. We may remove content, and mute, rename or ban an
            account, and we tell you why. To appeal, write to {blank("contact_email")}.
          </p>

          <h2>If you advertise</h2>
          <ul>
            <li>
              You pay once, for a number of weeks and of rewarded taps. Nothing renews by itself.
            </li>
            <li>
              Players get mint for tapping your ad's button. Our forecast is an estimate, and we
              promise no number of taps, visits or sales.
            </li>
            <li>
              An ad stops when its taps or its weeks run out. The weeks run on while it is paused or
              held, and unused taps expire.
            </li>
            <li>
              You must have the right to use your picture and words, and they must not mislead. We
              may hold an ad that breaks these terms, and a refund or dispute holds it too.
            </li>
            <li>Refunds: {blank("ad_refunds")}</li>
          </ul>

          <h2>The service</h2>
          <p>
            We offer the game as it is. It may be interrupted, changed or closed, and as far as the
            law allows we owe nothing for lost mint or progress. Nothing here takes away a right
            that the law gives you. When these terms change, so does the date below.
          </p>
          <p>The law and courts of {blank("governing_law")} apply.</p>
        </>
      )}
    </LegalPage>
  );
}
