import { Wallet as WalletIcon } from "lucide-preact";
import type { VNode } from "preact";
import type { Schemas } from "../api/client";
import { me, meKnown } from "../live/player";
import { Slot } from "../routing/Slot";
import { requireSignIn } from "../signin/gate";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Face } from "../ui/Face";
import { Stack } from "../ui/Layout";
import { Mint } from "../ui/Mint";
import { Spinner } from "../ui/Spinner";
import { History } from "./History";
import css from "./Wallet.module.css";

function Banknote({ player }: { player: Schemas["Me"] }): VNode {
  return (
    <section class={css.banknote} aria-label="Balance">
      <p class={css.holder}>
        <Face id={player.id} size={32} />
        <b>{player.name}</b>
      </p>
      <p class={css.amount}>
        <Mint amount={player.mint} />
      </p>
      {player.play.stake_left > 0 && (
        <p>
          and <Mint amount={player.play.stake_left} /> staked on this game
        </p>
      )}
      <small>Mint is for play. It is never sold or cashed out.</small>
    </section>
  );
}

export default function Wallet(): VNode {
  const player = me.value;
  if (!meKnown.value) return <Spinner />;
  if (!player) {
    return (
      <Empty icon={WalletIcon} title="Your wallet is waiting">
        <p>Every new player starts with free mint to stake and duel with.</p>
        <Button onClick={requireSignIn}>Sign in to play</Button>
      </Empty>
    );
  }
  return (
    <Stack gap={4}>
      <Banknote player={player} />
      <Slot name="wallet" />
      <History key={player.id} version={player.wallet_version} />
    </Stack>
  );
}
