import type { VNode } from "preact";
import type { Avatar } from "./options";
import css from "./Portrait.module.css";
import { portraitPaths } from "./portrait-paths";

export function Portrait({ avatar, size }: { avatar: Avatar; size: number }): VNode {
  return (
    <svg class={css.portrait} width={size} height={size} viewBox="0 0 64 64" aria-hidden="true">
      {portraitPaths(avatar).map(({ d, fill = "none", stroke, width }, layer) => (
        <path key={layer} d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </svg>
  );
}
