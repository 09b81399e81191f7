import type { VNode } from "preact";
import { avatarOf } from "../../avatar/known";
import { type Avatar, avatarFromSeed } from "../../avatar/options";
import { Portrait } from "../../avatar/Portrait";

interface FaceProps {
  id: string;
  /** Pass what a reply carried, even null, and nothing is fetched. */
  avatar?: Avatar | null;
  size?: number;
}

/** A player's picture. */
export function Face({ id, avatar, size = 40 }: FaceProps): VNode {
  const shown = avatar === undefined ? avatarOf(id) : (avatar ?? avatarFromSeed(id));
  return <Portrait avatar={shown} size={size} />;
}
