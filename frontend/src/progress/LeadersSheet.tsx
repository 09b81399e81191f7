import { Medal } from "lucide-preact";
import { useState } from "preact/hooks";
import { count } from "../play/words";
import { api, Empty, formatMint, Loaded, myId, Sheet, Stack, Tabs, useLoad } from "../shell";
import css from "./Progress.module.css";
import { Ranking } from "./Ranking";

const MEASURES = [
  { id: "duels", label: "Duels", way: "Win a duel", format: (wins: number) => count(wins, "win") },
  { id: "prizes", label: "Prizes", way: "Share a prize pool", format: formatMint },
  { id: "wages", label: "Wages", way: "Collect some pay", format: formatMint },
  {
    id: "places",
    label: "Places",
    way: "Go into a place",
    format: (n: number) => count(n, "place"),
  },
] as const;

const PERIODS = [
  { id: "hour", label: "This hour" },
  { id: "day", label: "Today" },
  { id: "all", label: "All time" },
] as const;

type Measure = (typeof MEASURES)[number]["id"];
type Period = (typeof PERIODS)[number]["id"];

async function loadBoard(measure: Measure, period: Period) {
  const params = { path: { measure, period } };
  const [leaders, own] = await Promise.all([
    api.getPublic("/api/public/leaders/{measure}/{period}", { params }),
    myId.value ? api.get("/api/leaders/{measure}/{period}/mine", { params }) : null,
  ]);
  return { rows: leaders.rows, own };
}

export default function LeadersSheet() {
  const [measure, setMeasure] = useState<Measure>("duels");
  const [period, setPeriod] = useState<Period>("hour");
  const board = useLoad(() => loadBoard(measure, period), [measure, period]);
  const { way, format } = MEASURES.find(({ id }) => id === measure) ?? MEASURES[0];
  const nobody = (
    <Empty icon={Medal} title="First place is free">
      {way} and it is yours.
    </Empty>
  );
  return (
    <Sheet title="Leaderboards">
      <Stack class={css.boards}>
        <Tabs label="Leaderboard" tabs={MEASURES} value={measure} onChange={setMeasure} />
        <Tabs label="Period" tabs={PERIODS} value={period} onChange={setPeriod} />
        <Loaded load={board} isEmpty={({ rows }) => rows.length === 0} empty={nobody}>
          {({ rows, own }) => (
            <>
              <Ranking rows={rows} format={format} />
              {own && !rows.some(({ id }) => id === myId.value) && (
                <p class="muted">You have {format(own.score)} so far.</p>
              )}
            </>
          )}
        </Loaded>
      </Stack>
    </Sheet>
  );
}
