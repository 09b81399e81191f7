import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  Card,
  ListRow,
  Loaded,
  navigate,
  route,
  type Schemas,
  useLoad,
} from "../../shell";
import { PageFrame } from "../../shell/frame/PageFrame";
import { StatusChip } from "../StatusChip";
import { Account } from "./Account";
import { Dashboard } from "./Dashboard";
import { SignIn } from "./SignIn";

/** Use the pass in an emailed link, and take it out of the address bar and the history. */
async function followEmailedLink(): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get("pass");
  if (!token) return;
  await api.post("/api/advertiser/links", { body: { token } }).finally(() => {
    history.replaceState(null, "", "/advertiser");
  });
}

export default function AdvertiserPage(): VNode {
  const load = useLoad(async () => {
    await followEmailedLink();
    return api.get("/api/advertiser/ads");
  }, [route.value.hash]);

  const refusal = load.error?.code;
  if (refusal === "advertiser_sign_in" || refusal === "link_expired") {
    return (
      <PageFrame narrow action={<a href="/advertise">Book an ad</a>}>
        <SignIn
          notice={refusal === "link_expired" ? load.error?.message : undefined}
          onDone={load.reload}
        />
      </PageFrame>
    );
  }
  const action = (
    <Button variant="quiet" icon={Plus} onClick={() => navigate("/advertise")}>
      New ad
    </Button>
  );
  return (
    <PageFrame action={action}>
      <Loaded load={load}>
        {({ email, ads }) => (
          <>
            <OwnAds ads={ads} onChange={load.reload} />
            <Account email={email} ads={ads} onChange={load.reload} />
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}

function OwnAds({ ads, onChange }: { ads: Schemas["AdSummary"][]; onChange: () => void }): VNode {
  const [chosen, setChosen] = useState<string>();
  const shown = ads.find((ad) => ad.id === chosen) ?? ads[0];
  const others = ads.filter((ad) => ad !== shown);

  function choose(id: string): void {
    setChosen(id);
    scrollTo(0, 0);
  }
  return (
    <>
      <Dashboard key={shown.id} id={shown.id} onChange={onChange} />
      {others.length > 0 && (
        <Card title="Your other ads">
          {others.map((ad) => (
            <ListRow
              key={ad.id}
              title={ad.brand}
              detail={ad.headline}
              trailing={<StatusChip status={ad.status} />}
              onClick={() => choose(ad.id)}
            />
          ))}
        </Card>
      )}
    </>
  );
}
