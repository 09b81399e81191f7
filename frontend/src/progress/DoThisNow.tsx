import { PartyPopper, SkipForward } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  Button,
  Card,
  IconButton,
  me,
  meKnown,
  navigate,
  openSheet,
  requireSignIn,
  town,
} from "../shell";
import { collect } from "../shell/registry";
import css from "./DoThisNow.module.css";
import type { Nudge, Offer } from "./nudge";

type Shown = Offer & Pick<Nudge, "icon" | "order">;

const FOR_VISITORS: Shown = {
  order: 0,
  icon: PartyPopper,
  title: "New in town?",
  text: "Join free, and a balloon full of mint is waiting for you.",
  button: "Claim my balloon",
  act: async () => {
    if ((await requireSignIn()) && me.peek()?.living.balloon?.is_first) openSheet("balloon");
  },
};

function currentOffers(): Shown[] {
  // The join window has one thing to do, and the hourly game's own card says what.
  if (town.value?.phase !== "hunt" || !meKnown.value) return [];
  if (!me.value) return [FOR_VISITORS];
  const moment = { me: me.value, town: town.value, openSheet, navigate };
  return collect((feature) => feature.nudges).flatMap(({ offer, icon, order }) => {
    const offered = offer(moment);
    return offered ? [{ ...offered, icon, order }] : [];
  });
}

/** The one thing most worth doing between duels. */
export default function DoThisNow() {
  const [skipped, setSkipped] = useState<string[]>([]);
  const offers = currentOffers();
  const fresh = offers.filter(({ button }) => !skipped.includes(button));
  const shown = fresh[0] ?? offers[0];
  if (!shown) return null;
  const skip = () => setSkipped(fresh.length > 1 ? [...skipped, shown.button] : []);

  return (
    <Card tone="money">
      <section class={css.nudge} aria-label="Do this now">
        <span class={css.icon} key={shown.order}>
          <shown.icon size={26} strokeWidth={2.25} />
        </span>
        <div aria-live="polite">
          <small>Do this now</small>
          <h2>{shown.title}</h2>
          <p>{shown.text}</p>
        </div>
        <div class={css.actions}>
          <Button variant="money" onClick={shown.act}>
            {shown.button}
          </Button>
          {offers.length > 1 && (
            <IconButton icon={SkipForward} label="Another idea" onClick={skip} />
          )}
        </div>
      </section>
    </Card>
  );
}
