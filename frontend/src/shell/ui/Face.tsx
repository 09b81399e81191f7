import type { VNode } from "preact";
import type { Schemas } from "../api/client";
import { Boundary } from "../routing/Boundary";
import { Lazy } from "../routing/Lazy";

export interface FaceProps {
  id: string;
  /** Pass what a reply carried, even null, and nothing is fetched. */
  avatar?: Schemas["Avatar"] | null;
  size?: number;
}

const load = () => import("../../avatar/PlayerPortrait");

/** A player's picture. The drawings come with the first face, to keep the first load small. */
export function Face({ id, avatar, size = 40 }: FaceProps): VNode {
  const blank = <svg width={size} height={size} aria-hidden="true" />;
  return (
    <Boundary fallback={blank}>
      <Lazy load={load} props={{ id, avatar, size }} fallback={blank} />
    </Boundary>
  );
}
