import type { VNode } from "preact";
import { Lazy, Sheet, Slot, Spinner, Stack, town } from "../../shell";
import { collect } from "../../shell/registry";

/** One of Lite's tabs, over the city. The town tab leaves out its map and what the dock shows. */
export default function TabSheet({ id }: { id: string }): VNode {
  const tab = collect((feature) => feature.tabs).find((each) => each.id === id);
  if (tab && id !== "town") {
    return (
      <Sheet title={tab.label}>
        <Lazy load={tab.load} props={{}} fallback={<Spinner />} />
      </Sheet>
    );
  }
  return (
    <Sheet title={`In ${town.value?.name ?? "town"} now`}>
      <Stack>
        <Slot name="home" only={(order) => order >= 0} />
      </Stack>
    </Sheet>
  );
}
