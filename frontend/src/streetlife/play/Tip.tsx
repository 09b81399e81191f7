import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../shell";
import { tipsOn, tipsSeen } from "../device/settings";
import type { Life } from "../engine/life";
import { Notice } from "../parts/Notice";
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
  const unseen = TIPS.filter(({ word }) => tipsOn.value && !tipsSeen.value.includes(word));
  const tip = life.happening ? undefined : unseen.find(({ applies }) => applies(life));
  const dismiss = (): void => {
    if (tip) tipsSeen.value = [...new Set([...tipsSeen.value, tip.word])];
  };
  // Playing on is as good as dismissing it.
  useEffect(() => dismiss, [life, tip]);
  if (!tip) return null;

  const show = (): void => {
    onTab(tip.tab);
    dismiss();
  };
  return (
    <Notice text={say(tip.word)}>
      <Button size="small" onClick={show}>
        {say("showMe")}
      </Button>
      <Button size="small" variant="quiet" onClick={dismiss}>
        {say("gotIt")}
      </Button>
    </Notice>
  );
}
