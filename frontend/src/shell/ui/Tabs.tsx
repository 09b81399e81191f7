import type { LucideIcon } from "lucide-preact";
import type { TargetedKeyboardEvent, VNode } from "preact";
import { cx } from "./classes";
import css from "./Tabs.module.css";

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string; icon?: LucideIcon; badge?: VNode }[];
  value: Id;
  onChange: (id: Id) => void;
  class?: string;
}

/** One stop for the Tab key; the arrow keys, Home and End move within it. */
export function Tabs<Id extends string>(props: TabsProps<Id>): VNode {
  const { label, tabs, value, onChange } = props;

  function move(event: TargetedKeyboardEvent<HTMLDivElement>): void {
    const current = tabs.findIndex((tab) => tab.id === value);
    const moves: Record<string, number> = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      Home: 0,
      End: -1,
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    const next = (moves[event.key] + tabs.length) % tabs.length;
    onChange(tabs[next].id);
    event.currentTarget.querySelectorAll("button")[next].focus();
  }

  return (
    <div class={cx(css.tabs, props.class)} role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          class={css.tab}
          aria-selected={tab.id === value}
          tabIndex={tab.id === value ? 0 : -1}
          onClick={() => onChange(tab.id)}
        >
          {tab.icon && <tab.icon size={20} strokeWidth={2.5} />}
          {tab.label}
          {tab.badge}
        </button>
      ))}
    </div>
  );
}
