import type { VNode } from "preact";
import type { FaceProps } from "../shell/ui/Face";
import { avatarOf } from "./known";
import { avatarFromSeed } from "./options";
import { Portrait } from "./Portrait";

export default function PlayerPortrait({
  id,
  avatar,
  ...frame
}: FaceProps & { size: number }): VNode {
  const shown = avatar === undefined ? avatarOf(id) : (avatar ?? avatarFromSeed(id));
  return <Portrait avatar={shown} {...frame} />;
}
