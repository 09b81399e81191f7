import { Balloon, CalendarClock, Fish, Gift, Sprout } from "lucide-preact";
import { useEffect } from "preact/hooks";
import {
  api,
  Card,
  Chip,
  formatMint,
  formatTime,
  ListRow,
  Loaded,
  me,
  Progress,
  refreshMe,
  type Schemas,
  useLoad,
} from "../shell";
import { Pots } from "./Pots";

type Wallet = Schemas["WalletOverview"];

function Income({ wallet: { held, allowance } }: { wallet: Wallet }) {
  const isEarning = held < allowance;
  const status = (
    <Chip tone={isEarning ? "money" : "plain"}>{isEarning ? "Earning" : "Resting"}</Chip>
  );
  return (
    <Card title="Passive income" icon={Sprout} action={status}>
      {isEarning && <Progress label="Refilled" tone="money" value={held} max={allowance} />}
      <p class="muted">
        While you hold under {formatMint(allowance)}, you earn that much a day, even when you are
        away. You hold {formatMint(held)}, counting pots, stakes and a day's gifts.
      </p>
    </Card>
  );
}

function Today({ wallet }: { wallet: Wallet }) {
  const { rules } = wallet;
  const higherCap = `${formatMint(rules.gifts_a_day)} a day once you are level ${rules.trusted_level} and ${rules.trusted_days} days in town`;
  return (
    <Card
      title="Today"
      icon={CalendarClock}
      action={<Chip>until {formatTime(wallet.day_ends_at)}</Chip>}
    >
      <div>
        <ListRow
          leading={<Balloon />}
          title={`${wallet.balloons_popped} of ${wallet.balloons_a_day} balloons popped`}
        />
        <ListRow
          leading={<Gift />}
          title={`${formatMint(wallet.gifts_left)} left to give`}
          detail={wallet.gift_cap < rules.gifts_a_day && higherCap}
        />
      </div>
    </Card>
  );
}

export default function Overview() {
  const wallet = useLoad(() => api.get("/api/wallet"));
  const version = me.value?.wallet_version;
  useEffect(() => {
    if (wallet.data) wallet.reload();
  }, [version]);

  async function catchUp(): Promise<void> {
    wallet.reload();
    await refreshMe();
  }
  return (
    <Loaded load={wallet}>
      {(data) => (
        <>
          {data.is_big_fish && (
            <Card tone="gold" title="You are a big fish" icon={Fish}>
              You hold {formatMint(data.rules.big_fish)} or more, and your card says so.
            </Card>
          )}
          <Income wallet={data} />
          <Pots pots={data.pots} most={data.rules.most_pots} onChange={catchUp} />
          <Today wallet={data} />
        </>
      )}
    </Loaded>
  );
}
