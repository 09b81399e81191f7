import type { VNode } from "preact";
import type { Avatar } from "./options";
import { portraitPaths } from "./portrait-paths";

const CROPS = { whole: "0 0 64 64", face: "12 10 40 40", outfit: "11 22 42 42" };

// A stylesheet for this would be one more file in every first load.
const STYLE =
  "border-radius:var(--portrait-radius,36%);vertical-align:middle;stroke-linecap:round;stroke-linejoin:round";

interface PortraitProps {
  avatar: Avatar;
  size: number;
  crop?: keyof typeof CROPS;
}

export function Portrait({ avatar, size, crop = "whole" }: PortraitProps): VNode {
  return (
    <svg style={STYLE} width={size} height={size} viewBox={CROPS[crop]} aria-hidden="true">
      {portraitPaths(avatar).map(({ d, fill = "none", stroke, width }, layer) => (
        <path key={layer} d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </svg>
  );
}
