import { Megaphone } from "lucide-preact";
import type { VNode } from "preact";
import { api, Card, Empty, formatMint, Loaded, route, useLoad } from "../../shell";
import { PageFrame } from "../../shell/frame/PageFrame";
import type { Offer } from "../forms/quote";
import { formatMoney } from "../money";
import { BookingForm } from "./BookingForm";
import css from "./booking.module.css";
import { Questions } from "./Questions";

export default function AdvertisePage(): VNode {
  const load = useLoad(() => api.getPublic("/api/public/ad-offer"));
  const closed = (
    <Empty icon={Megaphone} title="Bookings are closed for now">
      <p>Please look again later. Ads that are already paid for can still be managed.</p>
    </Empty>
  );
  return (
    <PageFrame action={<a href="/advertiser">Manage your ads</a>}>
      <Loaded load={load} isEmpty={(offer) => !offer.provider} empty={closed}>
        {(offer) => (
          <>
            <Pitch offer={offer} />
            {route.value.searchParams.has("unpaid") && (
              <Card tone="gold">
                <p role="status">
                  You left the checkout. Your ad is still here when you are ready.
                </p>
              </Card>
            )}
            <BookingForm offer={offer} />
            <Questions offer={offer} />
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}

function Pitch({ offer }: { offer: Offer }): VNode {
  const perTap = formatMoney(
    Math.round((offer.mint_price * offer.tap_reward) / 100),
    offer.currency,
  );
  return (
    <header class={css.pitch}>
      <h1>Put your business on Newtown's billboards</h1>
      <p>
        Newtown is a city that adults play together in the browser. Being seen in it is free. Your
        budget goes on taps, at <b>{perTap} each</b>, and each tap rewards the player with{" "}
        {formatMint(offer.tap_reward)} of the game's money. You need no account.
      </p>
    </header>
  );
}
