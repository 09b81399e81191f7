import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button, cx, Modal, Row, sound } from "../../shell";
import { play } from "../device/current";
import type { Happening, Life } from "../engine/life";
import { Icon } from "../parts/Icon";
import { useRules } from "../rulebook/useRules";
import { say, tell } from "../words";
import { Changes } from "./Needs";
import { Offer } from "./Offer";
import css from "./Play.module.css";
import { useKeys } from "./useKeys";
import { useTyping } from "./useTyping";

const CHIME = [392, 523].map((hertz, index) => ({ hertz, at: index * 0.14, seconds: 0.5 }));

export function EventDialog({ life, happening }: { life: Life; happening: Happening }): VNode {
  const { EVENTS, openChoices, outcomeOf } = useRules();
  const event = EVENTS[happening.event];
  const outcome = outcomeOf(happening);
  const title = tell(life, event, "title");
  const { typed, toCome, isDone, finish } = useTyping(tell(life, outcome ?? event, "text"));
  const open = openChoices(life);
  useEffect(() => sound.notes(CHIME), [event]);

  useKeys((code, digit) => {
    const choice = digit && open[digit - 1];
    if (choice !== undefined) play({ type: "choose", choice });
    else if (code !== "Enter" && code !== "NumpadEnter") return false;
    else if (!isDone) finish();
    else if (open.length === 0) play({ type: "continue" });
    // Enter on a focused choice is the browser's to handle.
    else return false;
    return true;
  });

  return (
    <Modal label={title} class={cx(css.event, css.besideStreet)}>
      <Row gap={3}>
        <Icon name={event.icon} size={28} />
        <h2>{title}</h2>
      </Row>
      <p class={css.telling} onPointerDown={finish} aria-live="polite" aria-busy={!isDone}>
        {typed}
        <span class={css.toCome}>{toCome}</span>
      </p>
      {open.map((index, place) => {
        const choice = event.choices?.[index];
        return (
          choice && (
            <Offer
              key={index}
              number={place + 1}
              title={tell(life, choice, "label")}
              detail={"chance" in choice ? say("aGamble") : undefined}
              onPick={() => play({ type: "choose", choice: index })}
            />
          )
        );
      })}
      {open.length === 0 && (
        <>
          <Changes life={life} least={outcome ? 1 : 4} />
          <Button onClick={() => play({ type: "continue" })}>{say("goOn")}</Button>
        </>
      )}
    </Modal>
  );
}
