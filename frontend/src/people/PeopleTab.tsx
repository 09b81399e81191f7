import type { VNode } from "preact";
import { Card } from "../shell";
import { People } from "./People";
import css from "./People.module.css";

export default function PeopleTab(): VNode {
  return (
    <Card class={css.tab}>
      <People />
    </Card>
  );
}
