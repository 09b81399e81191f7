import {
  ChevronDown,
  Compass,
  Gamepad2,
  Ghost,
  type LucideIcon,
  MapPin,
  Sparkles,
} from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { TabBadge } from "../../lite/TabBadge";
import { openSheet, Slot, town } from "../../shell";
import { collect } from "../../shell/registry";
import type { Stage } from "../stage/Stage";
import css from "./Dock.module.css";

/** The HUD already opens the wallet, and the city itself stands in for the town tab. */
const TABS_ELSEWHERE = ["town", "wallet"];

/** What to do now, above a bar that opens everything Lite has in its tabs. */
export function Dock({ stage }: { stage: Stage }): VNode {
  const dock = useRef<HTMLDivElement>(null);
  const [showsCards, setShowsCards] = useState(true);
  const tabs = collect((feature) => feature.tabs).filter(({ id }) => !TABS_ELSEWHERE.includes(id));
  const phase = town.value?.phase;
  const openTab = (id: string) => () => openSheet("city-tab", { id });

  // Each phase brings something new to do.
  useEffect(() => setShowsCards(true), [phase]);

  useEffect(() => {
    const spansScreen = () => (dock.current?.clientWidth ?? 0) > 0.8 * innerWidth;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      stage.cover(spansScreen() ? contentRect.height : 0);
    });
    // On a phone the cards hide a third of the city, so they fold once the player explores it.
    const makeRoom = () => spansScreen() && setShowsCards(false);
    stage.rig.controls.addEventListener("end", makeRoom);
    if (dock.current) observer.observe(dock.current);
    return () => {
      observer.disconnect();
      stage.rig.controls.removeEventListener("end", makeRoom);
      stage.cover(0);
    };
  }, [stage]);

  return (
    <div ref={dock} class={css.dock}>
      {town.value && (
        <div class={css.cards} hidden={!showsCards}>
          <Slot name="home" only={(order) => order < 0} />
        </div>
      )}
      <nav class={css.bar} aria-label="Sections">
        <Entry
          icon={showsCards ? ChevronDown : Sparkles}
          label={showsCards ? "Hide" : "To do"}
          onClick={() => setShowsCards(!showsCards)}
        />
        <Entry
          icon={Ghost}
          label="Town"
          count={town.value?.ghosts.length}
          onClick={openTab("town")}
        />
        <Entry icon={MapPin} label="Places" onClick={() => openSheet("places")} />
        <Entry icon={Compass} label="Explore" onClick={() => openSheet("explore")} />
        <Entry icon={Gamepad2} label="Games" onClick={() => openSheet("games")} />
        {tabs.map((tab) => (
          <Entry
            key={tab.id}
            icon={tab.icon}
            label={tab.label}
            badge={<TabBadge tab={tab} />}
            onClick={openTab(tab.id)}
          />
        ))}
      </nav>
    </div>
  );
}

interface EntryProps {
  icon: LucideIcon;
  label: string;
  count?: number;
  badge?: VNode;
  onClick: () => void;
}

function Entry({ icon: Icon, label, count, badge, onClick }: EntryProps): VNode {
  return (
    <button type="button" class={css.entry} onClick={onClick}>
      <Icon size={22} strokeWidth={2.5} />
      {label}
      {count ? <b>{count}</b> : null}
      {badge}
    </button>
  );
}
