import type { VNode } from "preact";
import type { Schemas } from "../../shell";

export function PlayerLink({ player }: { player: Schemas["NamedPlayer"] }): VNode {
  return (
    <a href={`/ops/players/${player.id}`}>
      <bdi>{player.name}</bdi>
    </a>
  );
}
