import { Download, Swords, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, Card, Loaded, Tabs, useLoad } from "../../shell";
import { Chart } from "../Chart";
import css from "../parts.module.css";
import { Books } from "./Books";
import { dayLabel } from "./days";
import { MintFlows } from "./MintFlows";

const PERIODS = [
  { id: "7", label: "Week" },
  { id: "30", label: "Month" },
  { id: "90", label: "90 days" },
] as const;
const AUDIT_POLL_MS = 1500;

function SheetLink({ name, period }: { name: "days" | "mint"; period: string }): VNode {
  return (
    <a class={css.download} href={`/api/ops/figures/${name}.csv?days=${period}`} download>
      <Download size={18} strokeWidth={2.5} /> CSV
    </a>
  );
}

export default function FiguresPanel(): VNode {
  const [period, setPeriod] = useState<(typeof PERIODS)[number]["id"]>("30");
  const figures = useLoad(
    () => api.get("/api/ops/figures", { params: { query: { days: Number(period) } } }),
    [period],
  );
  useEffect(() => {
    if (!figures.data?.is_auditing) return;
    const timer = setInterval(figures.reload, AUDIT_POLL_MS);
    return () => clearInterval(timer);
  }, [figures.data?.is_auditing, figures.reload]);

  return (
    <Loaded load={figures}>
      {({ audit, is_auditing, days }) => {
        const labels = days.map(dayLabel);
        const daysLink = <SheetLink name="days" period={period} />;
        return (
          <>
            <Books audit={audit} isAuditing={is_auditing} onStarted={figures.reload} />
            <Tabs label="Period" tabs={PERIODS} value={period} onChange={setPeriod} />
            <div class={css.columns}>
              <Card title="Players" icon={Users} action={daysLink}>
                <Chart
                  label="Players by day"
                  labels={labels}
                  series={[
                    { name: "Active", tone: "brand", values: days.map((day) => day.active) },
                    { name: "New", tone: "gold", values: days.map((day) => day.newcomers) },
                  ]}
                />
              </Card>
              <Card title="Games" icon={Swords} action={daysLink}>
                <Chart
                  label="Games by day"
                  labels={labels}
                  series={[
                    { name: "Ghosts", tone: "free", values: days.map((day) => day.ghosts) },
                    { name: "Duels", tone: "duel", values: days.map((day) => day.duels) },
                  ]}
                />
              </Card>
            </div>
            <MintFlows days={days} action={<SheetLink name="mint" period={period} />} />
          </>
        );
      }}
    </Loaded>
  );
}
