import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Tabs } from "../../shell";
import { openDialogs } from "../../shell/ui/modals";
import { play } from "../device/current";
import type { Life } from "../engine/life";
import type { Activity, Measure } from "../engine/vocabulary";
import { Icon } from "../parts/Icon";
import type { Rulebook } from "../rulebook/log";
import { useRules } from "../rulebook/useRules";
import { money, read, say, tell } from "../words";
import { Destinations } from "./Destinations";
import { Offer } from "./Offer";
import css from "./Play.module.css";
import { useKeys } from "./useKeys";

export type Tab = Activity["tab"];

const TABS: Tab[] = ["earn", "needs", "people", "future"];
const TAB_KEYS = ["KeyQ", "KeyW", "KeyE", "KeyR"];

/** Why an action is shut, when that is something to work towards. Otherwise it is not listed. */
function reason(rules: Rulebook, life: Life, action: Activity): string | undefined {
  const { ITEMS, measure, obstacle } = rules;
  const { min = {}, items = [] } = action.conditions ?? {};
  switch (obstacle(life, action)) {
    case "cost":
      return say("tooDear");
    case "cooldown":
      return say(action.cooldown === 1 ? "againTomorrow" : "notAgainYet");
    case "weather":
      return say("notInThisWeather");
    case "max":
      return say("tooWatched");
    case "items":
      return say("needsAtLeast", { what: read(ITEMS[items[0]], "name") });
    case "min": {
      const limits = Object.entries(min) as [Measure, number][];
      const [name, least] =
        limits.find(([each, limit]) => measure(life, each) < limit) ?? limits[0];
      if (name === "cash" || name === "stash" || name === "wealth") return say("tooDear");
      return say("needsAtLeast", { what: `${say(name)} ${least}` });
    }
    default:
      return undefined;
  }
}

function price({ cityOf, payFactor }: Rulebook, life: Life, action: Activity): string | undefined {
  if (action.cost) return `−${money(cityOf(life), action.cost)}`;
  if (!action.pay) return undefined;
  const usual = ((action.pay[0] + action.pay[1]) / 2) * payFactor(life, action);
  return say("about", { amount: money(cityOf(life), usual) });
}

interface ActionsProps {
  life: Life;
  tab: Tab;
  onTab: (tab: Tab) => void;
}

export function Actions({ life, tab, onTab }: ActionsProps): VNode {
  const rules = useRules();
  const [going, setGoing] = useState<Activity>();
  const inTab = Object.values(rules.ACTIONS).filter((action) => action.tab === tab);
  const open = inTab.filter((action) => !rules.obstacle(life, action));
  // At night a bed comes first.
  open.sort(
    (one, other) => Number(other.id.startsWith("sleep")) - Number(one.id.startsWith("sleep")),
  );

  function take(action: Activity): void {
    if (action.kind === "walk" || action.kind === "travel") setGoing(action);
    else play({ type: "act", action: action.id });
  }

  useKeys((code, digit) => {
    if (life.happening || openDialogs.peek().length > 0) return false;
    const along = { ArrowLeft: TABS.length - 1, ArrowRight: 1 }[code];
    const wanted = along
      ? TABS[(TABS.indexOf(tab) + along) % TABS.length]
      : TABS[TAB_KEYS.indexOf(code)];
    const action = digit && open[digit - 1];
    if (wanted) onTab(wanted);
    if (action) take(action);
    return Boolean(wanted || action);
  });

  const offer = (action: Activity, number?: number, shutBecause?: string) => (
    <Offer
      key={action.id}
      number={number}
      icon={<Icon name={action.icon} />}
      title={read(action, "name")}
      detail={shutBecause ?? tell(life, action, "text")}
      aside={price(rules, life, action)}
      disabled={Boolean(shutBecause)}
      onPick={() => take(action)}
    />
  );
  return (
    <>
      <Tabs
        class={css.tabs}
        label={say("actions")}
        tabs={TABS.map((id) => ({ id, label: say(id) }))}
        value={tab}
        onChange={onTab}
      />
      <div class={css.offers} role="tabpanel" aria-label={say(tab)}>
        {open.map((action, index) => offer(action, index + 1))}
        {inTab.map((action) => {
          const shutBecause = reason(rules, life, action);
          return shutBecause && offer(action, undefined, shutBecause);
        })}
      </div>
      {going && <Destinations life={life} action={going} onClose={() => setGoing(undefined)} />}
    </>
  );
}
