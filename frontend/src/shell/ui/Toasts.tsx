import { CircleAlert, CircleCheck, Info } from "lucide-preact";
import type { VNode } from "preact";
import { toasts } from "../effects/toast";
import { openDialogs } from "./modals";
import css from "./Toasts.module.css";

const LOOKS = {
  info: { Icon: Info, tone: "brand" },
  good: { Icon: CircleCheck, tone: "money" },
  bad: { Icon: CircleAlert, tone: "danger" },
};

/** Drawn inside the topmost dialog, if any: what lies behind one is neither seen nor announced. */
export function Toasts({ within }: { within?: string }): VNode | null {
  if (openDialogs.value.at(-1) !== within) return null;
  return (
    <div class={css.toasts} aria-live="polite">
      {toasts.value.map(({ text, tone }) => {
        const look = LOOKS[tone];
        return (
          <p key={text} class={css.toast} data-tone={look.tone}>
            <look.Icon size={20} strokeWidth={2.5} />
            {text}
          </p>
        );
      })}
    </div>
  );
}
