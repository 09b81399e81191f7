import type { VNode } from "preact";
import { CITIES } from "../content";
import { play } from "../device/current";
import type { Life } from "../engine/life";
import type { Activity, City, Spot } from "../engine/vocabulary";
import { Flag } from "../parts/Flag";
import { Panel } from "../parts/Panel";
import { useRules } from "../rulebook/useRules";
import { read, say } from "../words";
import { Offer, type OfferProps } from "./Offer";
import { useKeys } from "./useKeys";

function grade(multiple: number): string {
  if (multiple < 0.9) return say("low");
  return say(multiple > 1.15 ? "high" : "middling");
}

function describe(
  here: City,
  action: Activity,
  id: string,
): Pick<OfferProps, "icon" | "title" | "detail"> {
  if (action.kind === "travel") {
    const detail = say(`${CITIES[id].difficulty}City`);
    return { icon: <Flag city={id} />, title: read(CITIES[id], "name"), detail };
  }
  const spot = here.spots.find((each) => each.id === id) as Spot;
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
  const { cityOf, destinations } = useRules();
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
        <Offer
          key={id}
          number={index + 1}
          {...describe(cityOf(life), action, id)}
          onPick={() => go(id)}
        />
      ))}
    </Panel>
  );
}
