import type { ComponentChildren, VNode } from "preact";
import { ListRow } from "../../shell";
import { CITIES, ENDINGS } from "../content";
import { type Facts, placeOf, say, tell, whoLived } from "../words";
import { Flag } from "./Flag";
import css from "./Street.module.css";

interface LifeRowProps {
  facts: Facts;
  href: string;
  title: string;
  leading?: ComponentChildren;
  figure?: string;
}

function Detail({ facts }: { facts: Facts }): VNode {
  // A page left open across a release can meet a life whose city or ending it has never heard of.
  const isKnown = facts.ending in ENDINGS && facts.cities.every((city) => city in CITIES);
  const day = say("days", { days: facts.days });
  if (!isKnown) return <>{day}</>;
  const who = whoLived(facts);
  return (
    <>
      <Flag city={facts.city} /> {placeOf(who).city} · {tell(who, ENDINGS[facts.ending], "title")} ·{" "}
      <span class={css.unbroken}>{day}</span>
    </>
  );
}

/** One finished life in a list. */
export function LifeRow({ facts, href, title, leading, figure }: LifeRowProps): VNode {
  return (
    <ListRow
      href={href}
      leading={leading}
      title={<bdi>{title}</bdi>}
      detail={<Detail facts={facts} />}
      trailing={figure && <b class={css.figure}>{figure}</b>}
    />
  );
}
