import "@fontsource/noto-sans-thai-looped/thai-500.css";
import "@fontsource/noto-sans-thai-looped/thai-700.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type PageProps, refreshMe } from "../shell";
import { BoardsScreen } from "./boards/BoardsScreen";
import { current, unfinished } from "./device/current";
import { pastLives } from "./device/history";
import { keepForOffline } from "./device/offline";
import { rankUnsent } from "./device/ranking";
import { isStill, language } from "./device/settings";
import { SaveTrouble } from "./parts/SaveTrouble";
import css from "./parts/Street.module.css";
import { PlayScreen } from "./play/PlayScreen";
import { RELEASE } from "./release";
import { ReplayScreen } from "./replay/ReplayScreen";
import { keepRules } from "./rulebook/shelf";
import { AchievementsScreen } from "./screens/AchievementsScreen";
import { AlbumScreen } from "./screens/AlbumScreen";
import { EndScreen } from "./screens/EndScreen";
import { PastLivesScreen } from "./screens/PastLivesScreen";
import { SettingsScreen } from "./screens/SettingsScreen";
import { StoryScreen } from "./screens/StoryScreen";
import { TitleScreen } from "./screens/TitleScreen";

// Every screen is imported outright: one fetched on demand would be missing offline.
function Screen({ params: { screen, detail } }: PageProps): VNode {
  const past = pastLives.value.find(({ key }) => key === detail);
  if (screen === "play" && current.value) return <PlayScreen playthrough={current.value} />;
  if (screen === "end" && past) return <EndScreen key={past.key} past={past} />;
  if (screen === "replay" && past) return <ReplayScreen past={past} />;
  if (screen === "story" && detail) return <StoryScreen id={detail} />;
  if (screen === "boards") return <BoardsScreen />;
  if (screen === "endings") return <AlbumScreen />;
  if (screen === "achievements") return <AchievementsScreen />;
  if (screen === "lives") return <PastLivesScreen />;
  if (screen === "settings") return <SettingsScreen />;
  return <TitleScreen />;
}

/** What needs the network and can wait for it. Without any of it the game still plays. */
function catchUp(): void {
  const logs = [unfinished.peek(), ...pastLives.peek()];
  const versions = logs.flatMap((log) => log?.rules ?? []);
  void Promise.allSettled([keepForOffline(), keepRules(versions), rankUnsent()]);
}

export default function SpareChange({ params }: PageProps): VNode {
  useEffect(() => {
    void refreshMe();
    catchUp();
    addEventListener("online", catchUp);
    return () => removeEventListener("online", catchUp);
  }, []);

  return (
    <div class={css.street} lang={language.value} data-still={isStill()}>
      <header class={css.corner}>v{RELEASE.version}</header>
      <SaveTrouble />
      <Screen params={params} />
    </div>
  );
}
