import type { VNode } from "preact";
import { api, navigate, route, serverTime, Tabs, useLoad } from "../../shell";
import { language } from "../device/settings";
import { Options } from "../parts/Options";
import { Page } from "../parts/Page";
import { say } from "../words";
import { Board, type Ranking, readAllLives } from "./Board";
import css from "./Boards.module.css";
import { choiceIn } from "./choice";
import { Hall } from "./Hall";
import { Overview } from "./Overview";
import { Players } from "./Players";

const DAY_SECONDS = 86_400;
const DAYS_AGO = ["0", "1", "2", "3", "4", "5", "6"];

function dayName(daysAgo: number): string {
  if (daysAgo === 0) return say("board.today");
  const date = new Date((serverTime() - daysAgo * DAY_SECONDS) * 1000);
  return date.toLocaleDateString(language.value, { weekday: "short", timeZone: "Asia/Bangkok" });
}

function Daily(): VNode {
  const [daysAgo, setDaysAgo] = choiceIn("ago", DAYS_AGO);
  const request = { params: { path: { days_ago: Number(daysAgo) } } };
  const longest = useLoad(
    () => api.get("/api/public/street/longest/{days_ago}", request),
    [daysAgo],
  );
  const days = DAYS_AGO.map((ago): [string, string] => [ago, dayName(Number(ago))]);
  return (
    <>
      <Options label={say("dailyHelp")} options={days} value={daysAgo} onChange={setDaysAgo} />
      <Board load={longest} by="days" />
    </>
  );
}

function AllLives(): VNode {
  const [by, setBy] = choiceIn<Ranking>("by", ["score", "days", "money"]);
  const rankings: [Ranking, string][] = [
    ["score", say("score")],
    ["days", say("daysLived")],
    ["money", say("moneyLeft")],
  ];
  return (
    <>
      <Options label={say("sortBy")} options={rankings} value={by} onChange={setBy} />
      <Board load={useLoad(() => readAllLives(by), [by])} by={by} />
    </>
  );
}

const TABS = [
  { id: "overview", word: "overview", Contents: Overview },
  { id: "hall", word: "hall", Contents: Hall },
  { id: "daily", word: "dailyTab", Contents: Daily },
  { id: "players", word: "players", Contents: Players },
  { id: "lives", word: "allLives", Contents: AllLives },
] as const;

export function BoardsScreen(): VNode {
  const tab = TABS.find(({ id }) => id === route.value.searchParams.get("tab")) ?? TABS[0];
  return (
    <Page title={say("boards")}>
      <Tabs
        class={css.everyTab}
        label={say("boards")}
        tabs={TABS.map(({ id, word }) => ({ id, label: say(word) }))}
        value={tab.id}
        onChange={(id) => navigate(`/spare-change/boards?tab=${id}`, { replace: true })}
      />
      <tab.Contents />
    </Page>
  );
}
