import { Pause, Pencil, Play, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Billboard } from "../../ads/Billboard";
import {
  api,
  Button,
  Card,
  formatMint,
  Loaded,
  Progress,
  Row,
  type Schemas,
  useAction,
  useLoad,
} from "../../shell";
import { StatusChip } from "../StatusChip";
import { usePolling } from "../usePolling";
import { count } from "../words";
import css from "./dashboard.module.css";
import { EditSheet } from "./EditSheet";
import { DailyChart, Figures, Receipts } from "./Numbers";
import { TopUpSheet } from "./TopUpSheet";

const REFRESH_SECONDS = 15;
const DAY_SECONDS = 86_400;

const EXPLANATIONS: Partial<Record<Schemas["AdStatus"], string>> = {
  ended: "Its weeks are over, and any unused taps have expired. Top up to run it again.",
  spent: "Every tap you bought has been used. Top up to put it back on the billboards.",
  needs_picture: "Its picture expired before your payment came. Edit the ad to add it again.",
  in_review: "It goes up as soon as we have looked at it.",
  paused: "Nobody sees it until you resume. Its weeks keep running.",
};

export function Dashboard({ id, onChange }: { id: string; onChange: () => void }): VNode {
  const params = { path: { id } };
  const load = useLoad(() => api.get("/api/advertiser/ads/{id}", { params }));
  const [sheet, setSheet] = useState<"edit" | "top-up" | null>(null);
  usePolling(load.reload, REFRESH_SECONDS);

  function changed(): void {
    setSheet(null);
    load.reload();
    onChange();
  }
  const pause = useAction(async (paused: boolean) => {
    await api.put("/api/advertiser/ads/{id}/pause", { params, body: { paused } });
    changed();
  });

  return (
    <Loaded load={load}>
      {(board) => {
        const { ad } = board;
        const isPaused = ad.status === "paused";
        return (
          <>
            <div class={css.overview}>
              <Billboard {...ad} picture={ad.picture_url} />
              <Card>
                <Standing board={board} />
                <Row wrap>
                  {ad.status !== "held" && (
                    <Button size="small" icon={Plus} onClick={() => setSheet("top-up")}>
                      Top up
                    </Button>
                  )}
                  <Button
                    variant="secondary"
                    size="small"
                    icon={Pencil}
                    onClick={() => setSheet("edit")}
                  >
                    Edit
                  </Button>
                  {(isPaused || ad.status === "live") && (
                    <Button
                      variant="secondary"
                      size="small"
                      icon={isPaused ? Play : Pause}
                      busy={pause.busy}
                      onClick={() => pause.run(!isPaused)}
                    >
                      {isPaused ? "Resume" : "Pause"}
                    </Button>
                  )}
                </Row>
              </Card>
            </div>
            {load.error && (
              <p role="alert">These numbers may be out of date. {load.error.message}</p>
            )}
            <Figures totals={board.totals} />
            <DailyChart board={board} />
            <Receipts orders={board.orders} />
            {sheet === "edit" && (
              <EditSheet ad={ad} onSaved={changed} onClose={() => setSheet(null)} />
            )}
            {sheet === "top-up" && <TopUpSheet ad={ad} onClose={() => setSheet(null)} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Standing({ board }: { board: Schemas["AdDashboard"] }): VNode {
  const { ad, taps_left } = board;
  const secondsLeft = Math.max(0, (ad.ends_at ?? 0) - board.now);
  const daysLeft = Math.ceil(secondsLeft / DAY_SECONDS) + 7 * board.weeks_waiting;
  return (
    <>
      <Row spread wrap>
        <h1>{ad.brand}</h1>
        <StatusChip status={ad.status} />
      </Row>
      {ad.hold_reason && (
        <p class={css.hold} role="status">
          <b>{ad.hold_reason}</b> Only Newtown can release it. If you edit the ad, we look again.
        </p>
      )}
      {EXPLANATIONS[ad.status] && <p class="muted">{EXPLANATIONS[ad.status]}</p>}
      <Progress label="Taps left" value={taps_left} max={board.taps_bought} tone="money" />
      <Row spread wrap>
        <span>
          <b>{count(taps_left, "tap")} left</b> ({formatMint(taps_left * ad.reward)})
        </span>
        <b>{count(daysLeft, "day")} left</b>
      </Row>
    </>
  );
}
