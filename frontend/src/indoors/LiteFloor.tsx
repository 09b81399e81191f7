import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Portrait } from "../avatar/Portrait";
import { confetti, myId, onPush } from "../shell";
import type { Role } from "./cast";
import { MOVE_NAMES, type Move } from "./dances";
import css from "./LiteFloor.module.css";

const CROWD_SHOWN = 4;

/** The dance floor without 3D: faces that move to the beat, partners side by side. */
export function LiteFloor({ roles }: { roles: Role[] }): VNode {
  useEffect(
    () =>
      onPush("sprayed", ({ giver, dancer }) => {
        if ([giver, dancer].includes(myId.peek() ?? "")) void confetti();
      }),
    [],
  );
  const dancers = roles.filter(({ act }) => act in MOVE_NAMES);
  const named = dancers.filter(({ name }) => name).length;
  return (
    <ul class={css.floor} aria-label="Dance floor">
      {dancers.slice(0, Math.max(named, CROWD_SHOWN)).map(({ id, kind, name, avatar, act }) => (
        <li key={id} data-move={act}>
          <Portrait avatar={avatar} size={52} />
          <b>{kind === "me" || kind === "player" ? name : `${name} NPC`}</b>
          {MOVE_NAMES[act as Move]}
        </li>
      ))}
    </ul>
  );
}
