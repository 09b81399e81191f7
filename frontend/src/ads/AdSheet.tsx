import { ExternalLink, Flag, Heart } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  api,
  Button,
  Card,
  confetti,
  Empty,
  formatMint,
  formatTime,
  myId,
  openSheet,
  Row,
  refreshMe,
  requireSignIn,
  type Schemas,
  Sheet,
  Stack,
  sound,
  useAction,
  useLoad,
} from "../shell";
import { Billboard } from "./Billboard";
import { type BillboardAd, billboardAds, refreshBillboards, sendViews } from "./billboards";

export default function AdSheet({ id }: { id: string }): VNode {
  // Kept, so that a refetch cannot take the ad away from someone who is reading it.
  const [ad] = useState(() => billboardAds.peek().find((showing) => showing.id === id));
  useEffect(() => sendViews(id), [id]);
  return (
    <Sheet title={ad?.brand ?? "Ad"}>
      {ad ? <OpenAd ad={ad} /> : <Empty title="This ad has finished" />}
    </Sheet>
  );
}

function OpenAd({ ad }: { ad: BillboardAd }): VNode {
  const player = myId.value;
  const [tap, setTap] = useState<Schemas["AdTap"] | null>(null);
  const today = useLoad(async () => (player ? api.get("/api/ad-rewards") : null), [player]);

  const { run, busy } = useAction(async () => {
    // Before the request: a browser opens a tab only while the tap is fresh.
    if (ad.link) open(ad.link, "_blank", "noopener,noreferrer");
    const made = await api.post("/api/ads/{id}/taps", {
      params: { path: { id: ad.id } },
      body: {},
    });
    setTap(made);
    today.reload();
    if (made.outcome === "ad_stopped") await refreshBillboards();
    if (made.reward === 0) return;
    sound.play("coin");
    confetti();
    await refreshMe();
  });

  async function report(): Promise<void> {
    if (await requireSignIn()) openSheet("report", { kind: "ad", id: ad.id });
  }

  return (
    <Stack gap={4}>
      <Billboard {...ad} picture={ad.picture_url} />
      <Button
        variant="money"
        size="large"
        icon={ad.link ? ExternalLink : Heart}
        busy={busy}
        onClick={() => run()}
      >
        {ad.link ? `Visit ${ad.brand}` : `Thanks, ${ad.brand}!`}
      </Button>
      {ad.link && <p class="muted">Opens {new URL(ad.link).host} in a new tab.</p>}
      <Card tone={tap?.reward ? "money" : "plain"}>
        <p role="status">{rewardNote(ad, tap, player ? today.data : null)}</p>
        {!player && (
          <Button variant="secondary" onClick={() => requireSignIn()}>
            Sign in
          </Button>
        )}
      </Card>
      <Row spread>
        <a href="/advertise">Advertise here</a>
        <Button variant="quiet" size="small" icon={Flag} onClick={report}>
          Report this ad
        </Button>
      </Row>
    </Stack>
  );
}

function rewardNote(
  ad: BillboardAd,
  tap: Schemas["AdTap"] | null,
  today: Schemas["AdRewardsToday"] | null | undefined,
): string {
  const reward = formatMint(ad.reward);
  if (tap?.outcome === "paid") return `You earned ${reward} from ${ad.brand}.`;
  if (tap?.outcome === "ad_stopped") return "This ad has just finished, so it pays no more.";
  if (today === null) return `Players who are signed in earn ${reward} for tapping the button.`;
  if (today === undefined) return `Tap the button to earn ${reward}.`;
  const again = `again from ${formatTime(today.resets_at)}`;
  const left = today.limit - today.ad_ids.length;
  if (today.ad_ids.includes(ad.id)) return `This ad has paid you today. It can pay ${again}.`;
  if (left <= 0) return `${today.limit} ads have paid you today. You can earn ${again}.`;
  return `Tap the button to earn ${reward}. Rewards left today: ${left}.`;
}
