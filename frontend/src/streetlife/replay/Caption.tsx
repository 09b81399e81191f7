import { FastForward } from "lucide-preact";
import type { VNode } from "preact";
import { ENDINGS } from "../content";
import type { Happening, Life, Move } from "../engine/life";
import { Icon } from "../parts/Icon";
import { Changes } from "../play/Needs";
import { Character } from "../play/panels";
import { useRules } from "../rulebook/useRules";
import { read, say, tell } from "../words";
import type { Moment } from "./Recording";
import css from "./Replay.module.css";

function Told({ icon, title, text }: { icon: VNode; title: string; text?: string }): VNode {
  return (
    <div class={css.told}>
      {icon}
      <div>
        <b>{title}</b>
        {text && <p>{text}</p>}
      </div>
    </div>
  );
}

function Deed({ life, move }: { life: Life; move: Move }): VNode | null {
  const { ACTIONS, ITEMS } = useRules();
  switch (move.type) {
    case "act": {
      const action = ACTIONS[move.action];
      return <Told icon={<Icon name={action.icon} />} title={tell(life, action, "name")} />;
    }
    case "use": {
      const title = say("replay.used", { item: read(ITEMS[move.item], "name") });
      return <Told icon={<Icon name={ITEMS[move.item].icon} />} title={title} />;
    }
    case "skip":
      return <Told icon={<FastForward size={22} />} title={say("skip")} text={say(move.pilot)} />;
    default:
      return null;
  }
}

function Scene({ life, happening }: { life: Life; happening: Happening }): VNode {
  const { EVENTS, outcomeOf } = useRules();
  const event = EVENTS[happening.event];
  const choice = event.choices?.[happening.choice ?? -1];
  const title = tell(life, event, "title") + (choice ? ` · ${tell(life, choice, "label")}` : "");
  const text = tell(life, outcomeOf(happening) ?? event, "text");
  return <Told icon={<Icon name={event.icon} />} title={title} text={text} />;
}

/** What was done at one moment of a replay, and what came of it. */
export function Caption({ life, move }: Moment): VNode {
  if (!move) return <Character life={life} />;
  const ending = life.ending && ENDINGS[life.ending];
  return (
    <>
      <Deed life={life} move={move} />
      {life.happening && <Scene life={life} happening={life.happening} />}
      <Changes life={life} least={4} />
      {ending && (
        <Told
          icon={<Icon name={ending.icon} />}
          title={tell(life, ending, "title")}
          text={tell(life, ending, "epitaph")}
        />
      )}
    </>
  );
}
