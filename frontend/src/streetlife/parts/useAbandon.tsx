import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shell";
import { current, unfinished } from "../device/current";
import { nameOf, say } from "../words";
import { Panel } from "./Panel";

interface Abandon {
  /** Begins at once if no life is unfinished, and otherwise once the player has agreed. */
  ask(begin: () => unknown): void;
  question: VNode | undefined;
}

export function useAbandon(): Abandon {
  const [asked, setAsked] = useState<{ begin: () => unknown }>();
  const life = current.value?.life;
  const close = () => setAsked(undefined);

  function agree(): void {
    close();
    asked?.begin();
  }

  return {
    ask: (begin) => (unfinished.peek() ? setAsked({ begin }) : begin()),
    question: asked && (
      <Panel title={say("begin")} onClose={close}>
        <p>{life ? say("abandon", { name: nameOf(life) }) : say("abandonSaved")}</p>
        <Button onClick={agree}>{say("yes")}</Button>
      </Panel>
    ),
  };
}
