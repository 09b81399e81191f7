import type { VNode } from "preact";
import { Button, Row } from "../../shell";
import { tipsOn, tipsSeen } from "../device/settings";
import type { Life } from "../engine/life";
import css from "../parts/Street.module.css";
import { say, type Word } from "../words";
import type { Tab } from "./Actions";

const TIPS: { word: Word; tab: Tab; applies: (life: Life) => boolean }[] = [
  { word: "tipThirst", tab: "needs", applies: ({ needs }) => needs.thirst < 30 },
  { word: "tipHunger", tab: "needs", applies: ({ needs }) => needs.hunger < 30 },
  { word: "tipNight", tab: "needs", applies: ({ phase }) => phase === 2 },
  { word: "tipHeat", tab: "future", applies: ({ needs }) => needs.heat >= 25 },
  { word: "tipWayOut", tab: "future", applies: ({ day }) => day >= 5 },
];

/** The first time that something comes up, a word about it. */
export function Tip({ life, onTab }: { life: Life; onTab: (tab: Tab) => void }): VNode | null {
  const tip = TIPS.find(({ word, applies }) => !tipsSeen.value.includes(word) && applies(life));
  if (!tip || !tipsOn.value) return null;

  const dismiss = (): void => {
    tipsSeen.value = [...tipsSeen.value, tip.word];
  };
  const show = (): void => {
    onTab(tip.tab);
    dismiss();
  };
  return (
    <aside class={css.notice}>
      <p>{say(tip.word)}</p>
      <Row>
        <Button size="small" onClick={show}>
          {say("showMe")}
        </Button>
        <Button size="small" variant="quiet" onClick={dismiss}>
          {say("gotIt")}
        </Button>
      </Row>
    </aside>
  );
}
