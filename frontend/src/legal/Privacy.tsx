import type { VNode } from "preact";
import { LegalPage } from "./LegalPage";
import css from "./LegalPage.module.css";

export default function Privacy(): VNode {
  return (
    <LegalPage
      title="Privacy"
      summary="We keep what the game needs, and sell none of it. You can take a copy, or leave."
    >
      {(blank, facts) => (
        <>
          <h2>What we keep, and for how long</h2>
          <p>
            We use these to run the game that you signed up for, to keep it fair and safe, and to
            count ads for those who pay for them. Watching needs no account.
          </p>
          <dl class={css.records}>
            {facts.records.map(({ name, holds, kept }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{holds}</dd>
                <dd class="muted">
                  <b>Kept:</b> {kept}
                </dd>
              </div>
            ))}
          </dl>
          <p>
            Our database can take a few more days to remove what has expired. Server logs, which can
            hold the details of a request that failed, are kept for {blank("log_retention")}, and
            backups for {blank("backup_retention")}.
          </p>

          <h2>What other people see</h2>
          <p>
            Anyone, with or without an account, can see your name and look, your level, badges and
            record, your place on leaderboards, how rich you are, a house that you show, and what
            you write or say in the City room. Friends see which place you are in, unless you hide
            it. No player sees your email address or date of birth.
          </p>
          <p>
            Our operators can look up your account and your mint. Their console shows them a private
            message only if someone reports it.
          </p>

          <h2>Who else handles it</h2>
          <ul>
            <li>
              Amazon Web Services hosts the game and sends our email. The data is stored in{" "}
              {blank("data_location")}, and reaches you through its worldwide network.
            </li>
            <li>
              Cloudflare runs the robot check when you sign up or book an ad, and sees your network
              address and browser.
            </li>
            <li>
              Pwned Passwords tells us whether a new password has leaked. It gets only the first
              five characters of a hash, from our server.
            </li>
            <li>Stripe or Paystack takes advertisers' payments, and gets their email address.</li>
          </ul>
          <p>An ad's link takes you to the advertiser's own site, which has its own rules.</p>

          <h2>On your device</h2>
          <p>
            Two cookies keep a player signed in, for {facts.session_days} days. One does the same
            for an advertiser, for {facts.advertiser_days} days. We set no others for you, and load
            no trackers. Your browser also stores your settings, games that you play on this device,
            an unfinished ad booking, and a random number by which we count you once for each ad
            that you open.
          </p>

          <h2>Your choices</h2>
          <p>
            <b>Your data</b>, in the menu, downloads a copy or deletes your account. An advertiser
            can change their address or delete their account at <a href="/advertiser">Your ads</a>.
            We then keep only each ad's words, numbers and payments. To correct something, or to
            object to a use of it, write to {blank("contact_email")}. You can also complain to{" "}
            {blank("data_regulator")}.
          </p>
        </>
      )}
    </LegalPage>
  );
}
