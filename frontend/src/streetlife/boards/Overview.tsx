import type { VNode } from "preact";
import { api, type Schemas, useLoad } from "../../shell";
import { CITIES } from "../content";
import { Numbers } from "../parts/Numbers";
import { Online } from "../parts/Online";
import { Options } from "../parts/Options";
import { read, say } from "../words";
import { Board, BoardRow, FIGURES, readAllLives } from "./Board";
import css from "./Boards.module.css";
import { choiceIn } from "./choice";
import { Tallies } from "./Tallies";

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
  const [chosen, setChosen] = choiceIn("board", [...PERIODS, ...Object.keys(CITIES)]);
  const periods = PERIODS.map((id): [string, string] => [id, say(`board.${id}`)]);
  return (
    <>
      <h2>{say("bestScores")}</h2>
      <Options label={say("byTime")} options={periods} value={chosen} onChange={setChosen} />
      <label class={css.city}>
        {say("byCity")}
        <select
          value={chosen in CITIES ? chosen : "all"}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          <option value="all">{say("anyCity")}</option>
          {Object.values(CITIES).map((city) => (
            <option key={city.id} value={city.id}>
              {read(city, "name")}
            </option>
          ))}
        </select>
      </label>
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
          <Tallies stats={stats} />
          <BestScores />
        </>
      )}
    </Online>
  );
}
