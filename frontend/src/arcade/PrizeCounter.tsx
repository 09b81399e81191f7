import { Check, Gift } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { avatarOf } from "../avatar/known";
import type { Avatar } from "../avatar/options";
import { Portrait } from "../avatar/Portrait";
import { HousePicture } from "../houses/HousePicture";
import { type Design, STARTER } from "../houses/options";
import {
  api,
  Button,
  Card,
  Chip,
  confetti,
  me,
  myId,
  refreshMe,
  requireSignIn,
  type Schemas,
  Sheet,
  sound,
  toast,
  useAction,
  useLoad,
} from "../shell";
import css from "./Arcade.module.css";
import { Credits } from "./Credits";

type Prize = Schemas["ArcadePrize"];

const KINDS: Record<Prize["kind"], { label: string; use: string }> = {
  poster_theme: { label: "Poster theme", use: "It dresses your poster in Spare Change." },
  outfit: { label: "Outfit", use: "Put it on when you change your look." },
  house_style: { label: "House", use: "Choose it when you design your house." },
};

export function PrizeCounter({ prizes }: { prizes: Prize[] }): VNode {
  const [chosen, setChosen] = useState<Prize | null>(null);
  const mine = useLoad(
    async () => (myId.value ? (await api.get("/api/arcade/prizes")).owned : []),
    [myId.value],
  );
  const buy = useAction(async (prize: Prize) => {
    await api.post("/api/arcade/prizes", { body: { prize: prize.id } });
    setChosen(null);
    mine.reload();
    void refreshMe();
    sound.play("win");
    confetti();
    toast(`${prize.name} is yours. ${KINDS[prize.kind].use}`, "good");
  });

  return (
    <Card title="Prize counter" icon={Gift}>
      <div class={css.prizes}>
        {prizes.map((prize) => {
          const isMine = mine.data?.includes(prize.id);
          return (
            <button key={prize.id} type="button" disabled={isMine} onClick={() => setChosen(prize)}>
              <Preview prize={prize} />
              <b>{prize.name}</b>
              <small>{KINDS[prize.kind].label}</small>
              {isMine ? (
                <Chip tone="money" icon={Check}>
                  Yours
                </Chip>
              ) : (
                <Credits amount={prize.credits} />
              )}
            </button>
          );
        })}
      </div>
      {chosen && (
        <Sheet title={chosen.name} onClose={() => setChosen(null)}>
          <div class={css.summary}>
            <Preview prize={chosen} />
            <p>{KINDS[chosen.kind].use}</p>
            <BuyButton price={chosen.credits} busy={buy.busy} onBuy={() => buy.run(chosen)} />
          </div>
        </Sheet>
      )}
    </Card>
  );
}

function BuyButton(props: { price: number; busy: boolean; onBuy: () => void }): VNode {
  if (!me.value) return <Button onClick={() => requireSignIn()}>Sign in to earn credits</Button>;
  const short = props.price - me.value.credits;
  if (short > 0) return <b>Win {short.toLocaleString()} more credits to take it home.</b>;
  return (
    <Button size="large" busy={props.busy} onClick={props.onBuy}>
      Buy for {props.price.toLocaleString()} credits
    </Button>
  );
}

function Preview({ prize: { id, kind } }: { prize: Prize }): VNode {
  if (kind === "outfit") {
    const avatar = { ...avatarOf(myId.value ?? "visitor"), outfit: id as Avatar["outfit"] };
    return <Portrait avatar={avatar} size={80} />;
  }
  if (kind === "house_style") {
    return <HousePicture design={{ ...STARTER, style: id as Design["style"] }} width={96} />;
  }
  const [paper, frame, ink] =
    id === "neon" ? ["#120a2e", "#ff4fd8", "#3df5ff"] : ["#2a1a08", "#ffd76a", "#fff0bd"];
  return (
    <svg width={60} height={80} viewBox="0 0 60 80" aria-hidden="true">
      <rect
        x={2}
        y={2}
        width={56}
        height={76}
        rx={4}
        fill={paper}
        stroke={frame}
        stroke-width={3}
      />
      <circle cx={40} cy={20} r={8} fill={frame} />
      <path d="M9 50V32h9v-9h9v15h8v-5h8v7h8v10zM12 58h36v3H12zM19 66h22v3H19z" fill={ink} />
    </svg>
  );
}
