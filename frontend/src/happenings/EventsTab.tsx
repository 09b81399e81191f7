import { Slot } from "../shell";
import css from "./EventsTab.module.css";

export default function EventsTab() {
  return (
    <div class={css.columns}>
      <div>
        <Slot name="events" only={(order) => order <= 0} />
      </div>
      <div>
        <Slot name="events" only={(order) => order > 0} />
      </div>
    </div>
  );
}
