import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type Schemas, useLoad } from "../../shell";
import { CITIES } from "../content";
import { Numbers } from "../parts/Numbers";
import { Online } from "../parts/Online";
import { Options } from "../parts/Options";
import { read, say } from "../words";
import { Board, BoardRow, FIGURES, readAllLives } from "./Board";

const PERIODS = ["today", "challenge", "week", "all"] as const;
const RECORDS = ["score", "days", "money"] as const;

async function readTotals() {
  const [stats, boards] = await Promise.all([
    api.get("/api/public/street/stats"),
    Promise.all(RECORDS.map(readAllLives)),
  ]);
  const records = RECORDS.flatMap((by, index) =>
    boards[index].rows.slice(0, 1).map((line) => ({ by, line })),
  );
  return { stats, records };
}

function readBest(chosen: string): Promise<Schemas["LifeBoard"]> {
  const board = PERIODS.find((period) => period === chosen);
  return board
    ? api.get("/api/public/street/boards/{board}", { params: { path: { board } } })
    : api.get("/api/public/street/cities/{city}/board", { params: { path: { city: chosen } } });
}

function BestScores(): VNode {
  const [chosen, setChosen] = useState("today");
  const periods = PERIODS.map((id): [string, string] => [id, say(`board.${id}`)]);
  const cities = Object.values(CITIES).map((city): [string, string] => [
    city.id,
    read(city, "name"),
  ]);
  return (
    <>
      <h2>{say("bestScores")}</h2>
      <Options label={say("byTime")} options={periods} value={chosen} onChange={setChosen} />
      <Options label={say("byCity")} options={cities} value={chosen} onChange={setChosen} />
      <Board load={useLoad(() => readBest(chosen), [chosen])} by="score" />
    </>
  );
}

export function Overview(): VNode {
  return (
    <Online load={useLoad(readTotals)}>
      {({ stats, records }) => (
        <>
          <Numbers
            numbers={[
              ["livesBegun", stats.started],
              ["livesFinished", stats.finished],
              ["escaped", stats.escaped],
              ["players", stats.names],
              ["playersToday", stats.players_today],
              ["endingsReached", Object.keys(stats.endings).length],
            ]}
          />
          {records.map(({ by, line }) => (
            <div key={by}>
              <small class="muted">{say(`record.${by}`)}</small>
              <BoardRow line={line} figure={FIGURES[by](line)} />
            </div>
          ))}
          <BestScores />
        </>
      )}
    </Online>
  );
}
