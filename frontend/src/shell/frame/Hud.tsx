import { Menu, Trophy, Wallet, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { online } from "../api/transport";
import { me, meKnown } from "../live/player";
import { site } from "../live/site";
import { town } from "../live/town";
import { openSheet } from "../routing/router";
import { Slot } from "../routing/Slot";
import { requireSignIn } from "../signin/gate";
import { Button, IconButton } from "../ui/Button";
import { Mascot } from "../ui/Mascot";
import { Mint } from "../ui/Mint";
import { Clock } from "./Clock";
import css from "./Hud.module.css";
import { SkipAhead } from "./SkipAhead";

const PHASES = { join: "Ghosts are joining", hunt: "The hunt is on" };

function TownSign(): VNode {
  const current = town.value;
  return (
    <div class={css.sign}>
      <Mascot size={36} />
      <div>
        <h1>{current?.name ?? "Newtown"}</h1>
        <p>{current ? PHASES[current.phase] : "Finding the town…"}</p>
      </div>
    </div>
  );
}

function Balance(): VNode | null {
  if (me.value) {
    return (
      <Button variant="money" size="small" class={css.balance} onClick={() => openSheet("wallet")}>
        <Wallet size={18} strokeWidth={2.5} />
        <span class="visually-hidden">Your balance</span>
        <Mint amount={me.value.mint} />
      </Button>
    );
  }
  if (!meKnown.value) return null;
  return (
    <Button size="small" class={css.balance} onClick={requireSignIn}>
      Sign in
    </Button>
  );
}

function Gauges(): VNode {
  const current = town.value;
  return (
    <div class={css.gauges}>
      {current && (
        <>
          <Clock town={current} />
          <p class={css.gauge} data-tone="gold">
            <Trophy size={18} strokeWidth={2.5} />
            <Mint key={current.round} amount={current.pool} /> <small>pool</small>
          </p>
        </>
      )}
      <Slot name="hud" />
      {site.value?.demo && <SkipAhead />}
    </div>
  );
}

export function Hud(): VNode {
  return (
    <div class={css.hud}>
      <TownSign />
      <Gauges />
      <div class={css.account}>
        <Balance />
        <IconButton icon={Menu} label="Menu" onClick={() => openSheet("menu")} />
      </div>
      {!online.value && (
        <p class={css.offline} role="alert">
          <WifiOff size={18} strokeWidth={2.5} />
          You're offline. Trying to reconnect…
        </p>
      )}
    </div>
  );
}
