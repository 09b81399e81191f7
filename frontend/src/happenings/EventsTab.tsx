import { Slot, Stack } from "../shell";

export default function EventsTab() {
  return (
    <Stack>
      <Slot name="events" />
    </Stack>
  );
}
