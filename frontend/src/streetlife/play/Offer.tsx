import type { ComponentChildren, VNode } from "preact";
import css from "./Play.module.css";

export interface OfferProps {
  /** The key that picks it. */
  number?: number;
  icon?: ComponentChildren;
  title: string;
  detail?: string;
  aside?: string;
  disabled?: boolean;
  onPick: () => void;
}

/** One thing that the player can pick: an action, a place or a choice. */
export function Offer({ number, icon, title, detail, aside, disabled, onPick }: OfferProps): VNode {
  return (
    <button type="button" class={css.offer} disabled={disabled} onClick={onPick}>
      {icon}
      <span>
        <b>{title}</b>
        {detail && <small>{detail}</small>}
      </span>
      {aside && <em>{aside}</em>}
      {number !== undefined && number <= 9 && <kbd>{number}</kbd>}
    </button>
  );
}
