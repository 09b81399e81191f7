import type { LucideIcon } from "lucide-preact";
import type { Loader } from "../shell/extend";

export interface PanelProps {
  /** What follows the panel's own address, as in `/ops/players/<detail>`. */
  detail?: string;
}

/** A page of the console, at `/ops/<id>`. */
export interface OpsPanel {
  id: string;
  label: string;
  icon: LucideIcon;
  order: number;
  load: Loader<PanelProps>;
}

const modules = import.meta.glob<{ default: OpsPanel | OpsPanel[] }>("../*/ops-panel.ts", {
  eager: true,
});

/** Each feature's `ops-panel.ts`. Only the console downloads them. */
export const panels = Object.values(modules)
  .flatMap((module) => module.default)
  .sort((first, second) => first.order - second.order);
