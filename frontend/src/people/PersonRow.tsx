import type { ComponentChildren, VNode } from "preact";
import { Face, ListRow, myId, openSheet, type Schemas } from "../shell";
import css from "./People.module.css";

interface PersonRowProps {
  person: { id: string; name: string; avatar?: Schemas["Avatar"] | null };
  detail?: ComponentChildren;
  /** Buttons, which stand beside the row because a button cannot hold another. */
  children?: ComponentChildren;
}

export function PersonRow({ person, detail, children }: PersonRowProps): VNode {
  const { id, name, avatar } = person;
  return (
    <div class={css.person}>
      <ListRow
        leading={<Face id={id} avatar={avatar} size={44} />}
        title={id === myId.value ? `${name} (you)` : name}
        detail={detail}
        onClick={() => openSheet("player", { id })}
      />
      {children}
    </div>
  );
}
