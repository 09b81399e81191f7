import "@fontsource/noto-sans-thai-looped/thai-500.css";
import "@fontsource/noto-sans-thai-looped/thai-700.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type PageProps, refreshMe } from "../shell";
import { current } from "./device/current";
import { pastLives } from "./device/history";
import { keepForOffline } from "./device/offline";
import { isStill, language } from "./device/settings";
import css from "./parts/Street.module.css";
import { PlayScreen } from "./play/PlayScreen";
import { EndScreen } from "./screens/EndScreen";
import { TitleScreen } from "./screens/TitleScreen";

// Every screen is imported outright: one fetched on demand would be missing offline.
function Screen({ params: { screen, detail } }: PageProps): VNode {
  const past = pastLives.kept.value.find(({ key }) => key === detail);
  if (screen === "play" && current.value) return <PlayScreen playthrough={current.value} />;
  if (screen === "end" && past) return <EndScreen past={past} />;
  return <TitleScreen />;
}

export default function SpareChange({ params }: PageProps): VNode {
  useEffect(() => {
    void refreshMe();
    // Without it the game still plays, only not offline.
    keepForOffline().catch(() => undefined);
  }, []);

  return (
    <div class={css.street} lang={language.value} data-still={isStill()}>
      <Screen params={params} />
    </div>
  );
}
