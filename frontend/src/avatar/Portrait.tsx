import type { VNode } from "preact";
import type { Avatar } from "./options";
import css from "./Portrait.module.css";
import { portraitPaths } from "./portrait-paths";

const CROPS = { whole: "0 0 64 64", face: "12 10 40 40", outfit: "11 22 42 42" };

interface PortraitProps {
  avatar: Avatar;
  size: number;
  crop?: keyof typeof CROPS;
}

export function Portrait({ avatar, size, crop = "whole" }: PortraitProps): VNode {
  return (
    <svg class={css.portrait} width={size} height={size} viewBox={CROPS[crop]} aria-hidden="true">
      {portraitPaths(avatar).map(({ d, fill = "none", stroke, width }, layer) => (
        <path key={layer} d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </svg>
  );
}
