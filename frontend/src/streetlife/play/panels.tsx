/** The panels that the play screen's buttons open. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, ListRow, Row } from "../../shell";
import { play } from "../device/current";
import type { Life, Pilot } from "../engine/life";
import { NEEDS } from "../engine/vocabulary";
import { Icon } from "../parts/Icon";
import { Options } from "../parts/Options";
import { Timeline } from "../parts/Timeline";
import { useRules } from "../rulebook/useRules";
import { nameOf, read, say, tell } from "../words";
import css from "./Play.module.css";

export interface PanelContents {
  life: Life;
  onDone: () => void;
}

const PILOTS: Pilot[] = ["safe", "balanced", "risky"];

export function Character({ life }: { life: Life }): VNode {
  const { ORIGINS, TRAITS, ageOf } = useRules();
  return (
    <>
      <h3>{say("aged", { name: nameOf(life), age: ageOf(life) })}</h3>
      <p>{tell(life, ORIGINS[life.origin], "text")}</p>
      {life.traits.map((id) => (
        <p key={id} class={css.term}>
          <b>{read(TRAITS[id], "name")}</b> · {read(TRAITS[id], "text")}
        </p>
      ))}
    </>
  );
}

export function StorySoFar({ life }: PanelContents): VNode {
  return (
    <>
      <Character life={life} />
      <Timeline who={life} firstDate={life.firstDate} milestones={life.timeline} />
    </>
  );
}

export function Belongings({ life }: PanelContents): VNode {
  const { ITEMS } = useRules();
  const owned = Object.entries(life.items);
  if (owned.length === 0) return <p class="muted">{say("nothingOwned")}</p>;
  return (
    <>
      {owned.map(([id, count]) => {
        const item = ITEMS[id];
        const use = (
          <Button size="small" onClick={() => play({ type: "use", item: id })}>
            {say("use")}
          </Button>
        );
        return (
          <ListRow
            key={id}
            leading={<Icon name={item.icon} />}
            title={read(item, "name") + (count > 1 ? ` × ${count}` : "")}
            detail={read(item, "text")}
            trailing={item.use && use}
          />
        );
      })}
    </>
  );
}

export function Skipping({ onDone }: PanelContents): VNode {
  const [pilot, setPilot] = useState<Pilot>("balanced");

  function skip(days: 7 | 30): void {
    onDone();
    play({ type: "skip", pilot, days });
  }

  return (
    <>
      <p>{say("skipHelp")}</p>
      <Options
        label={say("temper")}
        options={PILOTS.map((each) => [each, say(each)])}
        value={pilot}
        onChange={setPilot}
      />
      <p class="muted">{say(`${pilot}Help`)}</p>
      <Row>
        <Button wide onClick={() => skip(7)}>
          {say("aWeek")}
        </Button>
        <Button wide onClick={() => skip(30)}>
          {say("aMonth")}
        </Button>
      </Row>
    </>
  );
}

export function HowToPlay(): VNode {
  return (
    <>
      <p>{say("howDay")}</p>
      {NEEDS.map((need) => (
        <p key={need} class={css.term}>
          <b>{say(need)}</b> · {say(`${need}Help`)}
        </p>
      ))}
      <p>{say("howOut")}</p>
      <p class="muted">{say("howKeys")}</p>
    </>
  );
}
