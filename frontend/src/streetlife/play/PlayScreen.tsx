import { Backpack, CircleHelp, FastForward, ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../shell";
import type { Playthrough } from "../device/current";
import { HomeButton, LanguageButton } from "../parts/Page";
import { Panel } from "../parts/Panel";
import { Rules } from "../rulebook/useRules";
import { Feedback } from "../screens/Feedback";
import { Traces } from "../traces/Traces";
import { nameOf, say } from "../words";
import { Actions, type Tab } from "./Actions";
import { EventDialog } from "./EventDialog";
import { Changes, Needs } from "./Needs";
import { Opening } from "./Opening";
import css from "./Play.module.css";
import { Belongings, HowToPlay, Skipping, StorySoFar } from "./panels";
import { Tip } from "./Tip";
import { Whereabouts } from "./Whereabouts";

const PANELS = [
  { word: "belongings", icon: Backpack, Contents: Belongings },
  { word: "timeline", icon: ScrollText, Contents: StorySoFar },
  { word: "skip", icon: FastForward, Contents: Skipping },
  { word: "howToPlay", icon: CircleHelp, Contents: HowToPlay },
] as const;

// The hours take a little of everything, and saying so each time would bury what an action did.
const NOTICEABLE = 12;

export function PlayScreen({
  playthrough: { log, rules, life },
}: {
  playthrough: Playthrough;
}): VNode {
  const [tab, setTab] = useState<Tab>("earn");
  const [panel, setPanel] = useState<(typeof PANELS)[number]>();
  const [isIntroduced, setIsIntroduced] = useState(log.moves !== "");
  const close = () => setPanel(undefined);
  const isNight = life.phase === 2;
  useLayoutEffect(() => setTab(isNight ? "needs" : "earn"), [isNight]);

  return (
    <Rules.Provider value={rules}>
      <main class={css.play}>
        <div class={css.toolbar}>
          <HomeButton />
          <h1>{nameOf(life)}</h1>
          {PANELS.map((each) => (
            <IconButton
              key={each.word}
              icon={each.icon}
              label={say(each.word)}
              onClick={() => setPanel(each)}
            />
          ))}
          <Feedback life={life} />
          <LanguageButton />
        </div>
        <section class={css.situation}>
          <Whereabouts life={life} />
          <Needs life={life} />
          <div aria-live="polite">
            <Changes life={life} least={NOTICEABLE} />
          </div>
        </section>
        <section class={css.choosing}>
          <Tip life={life} onTab={setTab} />
          <Actions life={life} tab={tab} onTab={setTab} />
        </section>
        <section class={css.traces}>
          <Traces city={life.city} />
        </section>
        {panel && (
          <Panel title={say(panel.word)} onClose={close}>
            <panel.Contents life={life} onDone={close} />
          </Panel>
        )}
        {!isIntroduced && (
          <Opening life={life} ranks={log.id !== null} onDone={() => setIsIntroduced(true)} />
        )}
        {life.happening && <EventDialog life={life} happening={life.happening} />}
      </main>
    </Rules.Provider>
  );
}
