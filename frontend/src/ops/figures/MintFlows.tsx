import { Coins } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card, formatMint } from "../../shell";
import { Chart } from "../Chart";
import { spelledOut } from "../wording";
import { type Day, type Direction, dayLabel, flow, reasonsOf } from "./days";
import css from "./MintFlows.module.css";

/** Mint created and burned by day. Picking a reason in the table charts it alone. */
export function MintFlows({ days, action }: { days: Day[]; action: VNode }): VNode {
  const [picked, setPicked] = useState<string>();
  const daily = (direction: Direction) => days.map((day) => flow([day], direction, picked));
  return (
    <Card title="Mint" icon={Coins} action={action}>
      <Chart
        label="Mint by day"
        labels={days.map(dayLabel)}
        format={formatMint}
        series={[
          { name: "Created", tone: "money", values: daily("minted") },
          { name: "Burned", tone: "danger", values: daily("burned") },
        ]}
      />
      <table class={css.reasons}>
        <thead>
          <tr>
            <th>Reason</th>
            <th>Created</th>
            <th>Burned</th>
          </tr>
        </thead>
        <tbody>
          {[undefined, ...reasonsOf(days)].map((reason) => (
            <tr key={reason}>
              <th scope="row">
                <button
                  type="button"
                  aria-pressed={reason === picked}
                  onClick={() => setPicked(reason)}
                >
                  {reason ? spelledOut(reason) : "All reasons"}
                </button>
              </th>
              <td>{formatMint(flow(days, "minted", reason))}</td>
              <td>{formatMint(flow(days, "burned", reason))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
