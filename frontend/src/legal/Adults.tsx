import type { VNode } from "preact";
import { LegalPage } from "./LegalPage";

export default function Adults(): VNode {
  return (
    <LegalPage title="18 and over" summary="Newtown is made for adults. Children may not join.">
      {(blank) => (
        <>
          <h2>Why</h2>
          <ul>
            <li>Players stake and bet mint. It is not money, but it can feel like gambling.</li>
            <li>Strangers can send you messages and voice notes, which nobody checks first.</li>
            <li>The town has bars and clubs, and its billboards carry real ads.</li>
            <li>Spare Change, the story game, deals with homelessness, addiction and death.</li>
          </ul>

          <h2>How we check</h2>
          <p>
            We ask for your date of birth when you sign up, and make no account for anyone under 18.
            We do not ask for documents. Watching the town, reading the City room, practising games
            and playing Spare Change need no account, so we ask no age for them.
          </p>

          <h2>If a child has an account</h2>
          <p>
            Report the player from their card, or write to {blank("contact_email")} with the name
            that they play under, so that we can close the account.
          </p>

          <h2>Staying in control</h2>
          <p>
            Mint cannot be bought or cashed out, and bets have a daily limit. Under Sport, in the
            menu, <b>Take a break</b> stops your betting on matches for a day, a week, a month or a
            year, and nobody can end it early. It does not stop duels or the bank heist.
          </p>
          <p>If gambling is troubling you, here or anywhere, talk to {blank("gambling_help")}.</p>
        </>
      )}
    </LegalPage>
  );
}
