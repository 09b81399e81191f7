import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, VNode } from "preact";
import css from "./Button.module.css";
import { cx } from "./classes";
import { Spinner } from "./Spinner";

type NativeProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "size" | "icon"> & {
  class?: string;
};

interface ButtonProps extends NativeProps {
  variant?: "primary" | "money" | "secondary" | "danger" | "quiet";
  size?: "small" | "large";
  wide?: boolean;
  /** Shows a spinner and ignores taps, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
  icon?: LucideIcon;
}

export function Button(props: ButtonProps): VNode {
  const { variant = "primary", size, wide, busy, icon: Icon, children, ...native } = props;
  return (
    <button
      type="button"
      {...native}
      class={cx(css.button, css[variant], size && css[size], wide && css.wide, native.class)}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : native.onClick}
    >
      {busy ? <Spinner inline /> : Icon && <Icon size={20} strokeWidth={2.5} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends NativeProps {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, ...native }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...native}
      class={cx(css.button, css.secondary, css.round, native.class)}
    >
      <Icon size={22} strokeWidth={2.5} />
    </button>
  );
}
