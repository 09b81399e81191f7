import { Coins, Sparkles } from "lucide-preact";
import { useRef } from "preact/hooks";
import { openSheet } from "../shell";
import css from "./EventCard.module.css";
import { liveEvent } from "./live";

export function EventPin({ onShow }: { onShow: () => void }) {
  const hasFlown = useRef(false);
  const event = liveEvent.value;
  if (!event) return null;
  const Icon = event.grab?.left ? Coins : Sparkles;
  const show = ({ currentTarget }: Event) => {
    const isAway = (currentTarget as Element).closest("[data-away]");
    onShow();
    // From the screen's edge the first tap only flies there, or the sheet would hide the scene.
    if (!isAway || hasFlown.current) openSheet("events");
    hasFlown.current = true;
  };
  return (
    <button type="button" class={css.pin} aria-label={`Event: ${event.name}`} onClick={show}>
      <Icon size={18} strokeWidth={2.5} />
      <span>{event.name}</span>
    </button>
  );
}
