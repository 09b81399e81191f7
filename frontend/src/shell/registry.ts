import type { Feature } from "./extend";

const modules = import.meta.glob<{ default: Feature }>("../*/feature.{ts,tsx}", { eager: true });

/** Gather one kind of contribution from every feature, in order. */
export function collect<Entry extends object>(
  pick: (feature: Feature) => (Entry & { order?: number })[] | undefined,
): Entry[] {
  const entries = Object.values(modules).flatMap((module) => pick(module.default) ?? []);
  return entries.sort((first, second) => (first.order ?? 0) - (second.order ?? 0));
}
