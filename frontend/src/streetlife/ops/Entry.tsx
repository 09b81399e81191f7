import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Row, useAction } from "../../shell";
import css from "./Entry.module.css";

interface EntryProps {
  children: ComponentChildren;
  /** Whether it is hidden, or done. */
  isSet: boolean;
  verbs: [set: string, undo: string];
  save: (isSet: boolean) => Promise<unknown>;
}

/** Something a player wrote, with the one thing that an operator can do to it and undo. */
export function Entry({ children, verbs: [set, undo], save, ...first }: EntryProps): VNode {
  const [isSet, setIsSet] = useState(first.isSet);
  const toggle = useAction(async () => {
    await save(!isSet);
    setIsSet(!isSet);
  });
  return (
    <Row spread>
      <div class={css.entry} data-set={isSet}>
        {children}
      </div>
      <Button size="small" variant="secondary" busy={toggle.busy} onClick={toggle.run}>
        {isSet ? undo : set}
      </Button>
    </Row>
  );
}
