import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Neighbourhood } from "../houses/Neighbourhood";
import { myId, Tabs } from "../shell";
import { circle } from "./circle";
import { Friends } from "./Friends";
import { Gifts } from "./Gifts";
import css from "./People.module.css";
import { Townspeople } from "./Townspeople";

const SECTIONS = [
  { id: "town", label: "In town" },
  { id: "friends", label: "Friends" },
  { id: "houses", label: "Houses" },
  { id: "gifts", label: "Gifts" },
] as const;

type Section = (typeof SECTIONS)[number]["id"];

export function People(): VNode {
  const [chosen, choose] = useState<Section>(circle.peek()?.asked_by.length ? "friends" : "town");
  const sections = SECTIONS.filter(({ id }) => id !== "gifts" || myId.value);
  const section = sections.some(({ id }) => id === chosen) ? chosen : "town";
  return (
    <>
      <Tabs class={css.sections} label="People" tabs={sections} value={section} onChange={choose} />
      {section === "town" && <Townspeople />}
      {section === "friends" && <Friends />}
      {section === "houses" && <Neighbourhood />}
      {section === "gifts" && <Gifts />}
    </>
  );
}
