import { Backpack, CircleHelp, FastForward, House, ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton, navigate, Row } from "../../shell";
import type { Playthrough } from "../device/current";
import { language } from "../device/settings";
import { unsaved } from "../device/storage";
import type { Life } from "../engine/life";
import { PHASES } from "../engine/vocabulary";
import { cityOf, dateOf, festivalOf, spotOf } from "../engine/world";
import { Panel } from "../parts/Panel";
import street from "../parts/Street.module.css";
import { PixelScene } from "../scene/PixelScene";
import { Feedback } from "../screens/Feedback";
import { money, nameOf, placeOf, read, say } from "../words";
import { Actions, type Tab } from "./Actions";
import { EventDialog } from "./EventDialog";
import { Changes, Needs } from "./Needs";
import css from "./Play.module.css";
import { Belongings, Character, HowToPlay, Skipping, StorySoFar } from "./panels";
import { Tip } from "./Tip";
import { Traces } from "./Traces";

const PANELS = [
  { word: "belongings", icon: Backpack, Contents: Belongings },
  { word: "timeline", icon: ScrollText, Contents: StorySoFar },
  { word: "skip", icon: FastForward, Contents: Skipping },
  { word: "howToPlay", icon: CircleHelp, Contents: HowToPlay },
] as const;

// The hours take a little of everything, and saying so each time would bury what an action did.
const NOTICEABLE = 12;

export function PlayScreen({ playthrough: { life, moves } }: { playthrough: Playthrough }): VNode {
  const [tab, setTab] = useState<Tab>("earn");
  const [panel, setPanel] = useState<(typeof PANELS)[number]>();
  const close = () => setPanel(undefined);
  const isNight = life.phase === 2;
  useEffect(() => setTab(isNight ? "needs" : "earn"), [isNight]);

  return (
    <main class={css.play}>
      <section class={css.situation}>
        <Row spread>
          <IconButton
            icon={House}
            label={say("toTitle")}
            onClick={() => navigate("/spare-change")}
          />
          <Row gap={1}>
            {PANELS.map((each) => (
              <IconButton
                key={each.word}
                icon={each.icon}
                label={say(each.word)}
                onClick={() => setPanel(each)}
              />
            ))}
          </Row>
        </Row>
        <Whereabouts life={life} />
        <Needs life={life} />
        {!life.happening && <Changes life={life} least={NOTICEABLE} />}
        {unsaved.value && <p class={street.notice}>{say("unsaved")}</p>}
        {moves.length === 0 && (
          <div class={street.notice}>
            <Character life={life} />
          </div>
        )}
        <Tip life={life} onTab={setTab} />
      </section>
      <section class={css.choosing}>
        <Actions life={life} tab={tab} onTab={setTab} />
      </section>
      <section class={css.traces}>
        <Traces city={life.city} />
        <Feedback life={life} />
      </section>
      {panel && (
        <Panel title={say(panel.word)} onClose={close}>
          <panel.Contents life={life} onDone={close} />
        </Panel>
      )}
      {life.happening && <EventDialog life={life} happening={life.happening} />}
    </main>
  );
}

function Whereabouts({ life }: { life: Life }): VNode {
  const { phase, weather, spot, seed, companion } = life;
  const [place, city, festival] = [placeOf(life), cityOf(life), festivalOf(life)];
  const { month, day } = dateOf(life);
  const date = new Date(2001, month - 1, day).toLocaleDateString(language.value, {
    day: "numeric",
    month: "short",
  });
  const picture = { spot, scene: spotOf(life).scene, phase, weather, person: seed, dog: companion };
  return (
    <>
      <PixelScene picture={picture} label={`${nameOf(life)}, ${place.spot}`} />
      <header class={css.whereabouts}>
        <div>
          <h1>
            {say("day", { day: life.day })} · {say(PHASES[phase])}
          </h1>
          <small>
            {place.spot}, {place.city} · {date} · {say(weather)}
            {festival && ` · ${read(festival, "name")}`}
          </small>
        </div>
        <div class={css.money}>
          <b title={say("cash")}>{money(city, life.cash)}</b>
          {life.stash > 0 && (
            <small>
              {say("stash")} {money(city, life.stash)}
            </small>
          )}
        </div>
      </header>
    </>
  );
}
