import { ArrowLeft, Gift, Radio, UserRound } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pictureOf } from "../games/hub/catalog";
import GamePanel from "../games/hub/GamePanel";
import {
  api,
  IconButton,
  Loaded,
  me,
  myId,
  navigate,
  type PageProps,
  Row,
  Tabs,
  useLoad,
} from "../shell";
import { GameFrame } from "../shell/frame/GameFrame";
import css from "./Arcade.module.css";
import { Credits } from "./Credits";
import { CABINETS, loadHall } from "./cabinets";
import { Feed } from "./Feed";
import { PrizeCounter } from "./PrizeCounter";
import { Profile } from "./Profile";

const TABS = [
  { id: "prizes", label: "Prizes", icon: Gift },
  { id: "feed", label: "Latest", icon: Radio },
  { id: "profile", label: "You", icon: UserRound },
] as const;

/** `/arcade`, and `/arcade/:id` with that game open over it. */
export default function ArcadePage({ params: { id } }: PageProps): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("prizes");
  const hall = useLoad(loadHall);
  const profile = useLoad(
    async () => (myId.value ? api.get("/api/arcade/profile") : null),
    [myId.value, id],
  );
  useEffect(() => {
    if (tab === "feed" && !id) hall.reload();
  }, [tab, id]);

  return (
    <GameFrame>
      <main class={css.hall}>
        <Row spread>
          <IconButton icon={ArrowLeft} label="Back to town" onClick={() => navigate("/")} />
          {me.value && (
            <output class={css.balance} aria-label="Your credits">
              <Credits amount={me.value.credits} />
            </output>
          )}
        </Row>
        <h1 class={css.marquee}>
          <strong>The Arcade</strong>
          <span>Play free. Win credits and prizes.</span>
        </h1>
        <div class={css.cabinets}>
          {Object.keys(CABINETS).map((game) => (
            <CabinetLink key={game} id={game} best={profile.data?.bests[game]?.score} />
          ))}
        </div>
        <Tabs label="The Arcade" tabs={TABS} value={tab} onChange={setTab} />
        <Loaded load={hall}>
          {({ prizes, feed, credits_a_day }) => (
            <>
              {tab === "prizes" && <PrizeCounter prizes={prizes} />}
              {tab === "feed" && <Feed lines={feed} />}
              {tab === "profile" && <Profile profile={profile} creditsADay={credits_a_day} />}
            </>
          )}
        </Loaded>
      </main>
      {id && <GamePanel key={id} id={id} onClose={() => navigate("/arcade")} />}
    </GameFrame>
  );
}

function CabinetLink({ id, best }: { id: string; best?: number }): VNode | null {
  const { name, genre, blurb, color } = CABINETS[id];
  const picture = pictureOf(id);
  if (!picture) return null;
  return (
    <a class={css.cabinet} href={`/arcade/${id}`} style={{ "--neon": color }}>
      <b>{name}</b>
      <img src={picture} alt="" width={180} height={270} />
      <small>
        <em>{genre}</em>
        {blurb}
      </small>
      {!!best && <mark>Best {best.toLocaleString()}</mark>}
      <span>Play</span>
    </a>
  );
}
