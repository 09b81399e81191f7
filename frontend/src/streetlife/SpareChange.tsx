import "@fontsource/noto-sans-thai-looped/thai-500.css";
import "@fontsource/noto-sans-thai-looped/thai-700.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type PageProps, refreshMe } from "../shell";
import { BoardsScreen } from "./boards/BoardsScreen";
import { current } from "./device/current";
import { pastLives } from "./device/history";
import { keepForOffline } from "./device/offline";
import { isStill, language } from "./device/settings";
import css from "./parts/Street.module.css";
import { PlayScreen } from "./play/PlayScreen";
import { AlbumScreen } from "./screens/AlbumScreen";
import { EndScreen } from "./screens/EndScreen";
import { PastLivesScreen } from "./screens/PastLivesScreen";
import { StoryScreen } from "./screens/StoryScreen";
import { TitleScreen } from "./screens/TitleScreen";

// Every screen is imported outright: one fetched on demand would be missing offline.
function Screen({ params: { screen, detail } }: PageProps): VNode {
  const past = pastLives.kept.value.find(({ key }) => key === detail);
  if (screen === "play" && current.value) return <PlayScreen playthrough={current.value} />;
  if (screen === "end" && past) return <EndScreen past={past} />;
  if (screen === "story" && detail) return <StoryScreen id={detail} />;
  if (screen === "boards") return <BoardsScreen />;
  if (screen === "endings") return <AlbumScreen />;
  if (screen === "lives") return <PastLivesScreen />;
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
