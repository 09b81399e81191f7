import { House } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { IconButton, navigate, Row } from "../../shell";
import { say } from "../words";
import css from "./Street.module.css";

export function Page({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class={css.column}>
      <Row gap={3}>
        <IconButton icon={House} label={say("toTitle")} onClick={() => navigate("/spare-change")} />
        <h1>{title}</h1>
      </Row>
      {children}
    </main>
  );
}
