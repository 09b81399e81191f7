import { Sheet } from "../shell";
import EventsTab from "./EventsTab";

export default function EventsSheet() {
  return (
    <Sheet title="Events">
      <EventsTab />
    </Sheet>
  );
}
