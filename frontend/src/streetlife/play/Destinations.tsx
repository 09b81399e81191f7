import type { VNode } from "preact";
import { CITIES } from "../content";
import { play } from "../device/current";
import { destinations } from "../engine/actions";
import type { Life } from "../engine/life";
import type { Activity, Spot } from "../engine/vocabulary";
import { cityOf } from "../engine/world";
import { Panel } from "../parts/Panel";
import { read, say } from "../words";
import { Offer } from "./Offer";
import { useKeys } from "./useKeys";

function grade(multiple: number): string {
  if (multiple < 0.9) return say("low");
  return say(multiple > 1.15 ? "high" : "middling");
}

function describe(life: Life, action: Activity, id: string): { title: string; detail: string } {
  if (action.kind === "travel") {
    return { title: read(CITIES[id], "name"), detail: say(`${CITIES[id].difficulty}City`) };
  }
  const spot = cityOf(life).spots.find((each) => each.id === id) as Spot;
  const facts = [
    `${say("spotIncome")}: ${grade(spot.income)}`,
    `${say("spotRisk")}: ${grade(spot.risk)}`,
    `${say("spotPolice")}: ${grade(spot.police)}`,
  ];
  return { title: read(spot, "name"), detail: facts.join(" · ") };
}

interface DestinationsProps {
  life: Life;
  action: Activity;
  onClose: () => void;
}

export function Destinations({ life, action, onClose }: DestinationsProps): VNode {
  const places = destinations(life, action);

  function go(to: string): void {
    onClose();
    play({ type: "act", action: action.id, to });
  }

  useKeys((_, digit) => {
    const to = digit && places[digit - 1];
    if (to) go(to);
    return Boolean(to);
  });

  return (
    <Panel title={say("where")} onClose={onClose}>
      {places.map((id, index) => (
        <Offer key={id} number={index + 1} {...describe(life, action, id)} onPick={() => go(id)} />
      ))}
    </Panel>
  );
}
