import type { ComponentChildren, VNode } from "preact";
import { ListRow } from "../../shell";
import { ENDINGS } from "../content";
import { type Facts, whoLived } from "../screens/LifeSummary";
import { placeOf, say, tell } from "../words";
import css from "./Street.module.css";

interface LifeRowProps {
  facts: Facts;
  href: string;
  title: string;
  leading?: ComponentChildren;
  figure?: string;
}

/** One finished life in a list. */
export function LifeRow({ facts, href, title, leading, figure }: LifeRowProps): VNode {
  const who = whoLived(facts);
  // One life whose ending has since gone must not take a whole board down.
  const ending = facts.ending in ENDINGS ? tell(who, ENDINGS[facts.ending], "title") : "…";
  return (
    <ListRow
      href={href}
      leading={leading}
      title={title}
      detail={`${ending} · ${placeOf(who).city} · ${say("day", { day: facts.days })}`}
      trailing={figure && <b class={css.figure}>{figure}</b>}
    />
  );
}
