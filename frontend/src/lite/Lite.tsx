import type { VNode } from "preact";
import { Boundary, Lazy, navigate, type PageProps, Spinner, Tabs, town } from "../shell";
import { GameFrame } from "../shell/frame/GameFrame";
import { collect } from "../shell/registry";
import css from "./Lite.module.css";
import { Skyline } from "./Skyline";
import { TabBadge } from "./TabBadge";

function TownSkyline(): VNode {
  return <Skyline round={town.value?.round} />;
}

/** The whole game without the 3D city. Its tabs come from features. */
export default function Lite({ params }: PageProps): VNode {
  const tabs = collect((feature) => feature.tabs).map((each) => ({
    ...each,
    badge: <TabBadge tab={each} />,
  }));
  const tab = tabs.find(({ id }) => id === params.tab) ?? tabs[0];

  function show(id: string): void {
    if (id !== tab.id) navigate(id === tabs[0].id ? "/lite" : `/lite/${id}`);
  }

  return (
    <GameFrame>
      <TownSkyline />
      <main class={css.page}>
        <Tabs class={css.tabs} label="Sections" tabs={tabs} value={tab.id} onChange={show} />
        <div class={css.panel} role="tabpanel" aria-label={tab.label}>
          <Boundary key={tab.id}>
            <Lazy load={tab.load} props={{}} fallback={<Spinner />} />
          </Boundary>
        </div>
      </main>
    </GameFrame>
  );
}
