import type { VNode } from "preact";
import type { Schemas } from "../api/client";
import { Boundary } from "../routing/Boundary";
import { Lazy } from "../routing/Lazy";

export interface FaceProps {
  id: string;
  /** Pass what a reply carried, even null, and nothing is fetched. */
  avatar?: Schemas["Avatar"] | null;
  size?: number;
  crop?: "face";
}

const load = () => import("../../avatar/PlayerPortrait");

/** A player's picture. The drawings come with the first face, to keep the first load small. */
export function Face({ size = 40, ...props }: FaceProps): VNode {
  const blank = <svg width={size} height={size} aria-hidden="true" />;
  return (
    <Boundary fallback={blank}>
      <Lazy load={load} props={{ ...props, size }} fallback={blank} />
    </Boundary>
  );
}
