import icons from "virtual:content-icons";
import { Circle } from "lucide-preact";
import type { VNode } from "preact";

export function Icon({ name, size = 22 }: { name: string; size?: number }): VNode {
  const Named = icons[name] ?? Circle;
  return <Named size={size} aria-hidden="true" />;
}
