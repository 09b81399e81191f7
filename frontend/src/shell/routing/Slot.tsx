import { RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import type { NoProps, SlotEntry, Slots } from "../extend";
import { collect } from "../registry";
import { Button } from "../ui/Button";
import { Boundary } from "./Boundary";
import { Lazy } from "./Lazy";

type SlotProps<Name extends keyof Slots> = {
  name: Name;
  /** Show only the entries whose order passes, to spread one slot over a layout. */
  only?: (order: number) => boolean;
} & (NoProps extends Slots[Name] ? { props?: Slots[Name] } : { props: Slots[Name] });

/** Everything that features have put in one named place, in order, with no wrapper element. */
export function Slot<Name extends keyof Slots>({ name, only, props }: SlotProps<Name>): VNode {
  const entries = collect((feature) => feature.slots?.[name] as SlotEntry<object>[] | undefined);
  const reload = (
    <Button variant="quiet" size="small" icon={RotateCw} onClick={() => location.reload()}>
      Reload missing part
    </Button>
  );
  return (
    <>
      {entries
        .filter((entry) => only?.(entry.order) ?? true)
        .map(({ load }) => (
          <Boundary key={load} fallback={reload}>
            <Lazy load={load} props={props ?? {}} />
          </Boundary>
        ))}
    </>
  );
}
