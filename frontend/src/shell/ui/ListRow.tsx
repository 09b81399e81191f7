import type { ComponentChildren, VNode } from "preact";
import { cx } from "./classes";
import css from "./ListRow.module.css";

interface ListRowProps {
  leading?: ComponentChildren;
  title: ComponentChildren;
  detail?: ComponentChildren;
  trailing?: ComponentChildren;
  onClick?: () => void;
  href?: string;
}

/** A line of a list: a link with `href`, a button with `onClick`, otherwise plain. */
export function ListRow({ leading, title, detail, trailing, onClick, href }: ListRowProps): VNode {
  const content = (
    <>
      {leading}
      <span class={css.text}>
        <b>{title}</b>
        {detail && <span class={css.detail}>{detail}</span>}
      </span>
      {trailing}
    </>
  );
  const tappable = cx(css.row, css.tappable);
  if (href)
    return (
      <a class={tappable} href={href} onClick={onClick}>
        {content}
      </a>
    );
  if (onClick)
    return (
      <button type="button" class={tappable} onClick={onClick}>
        {content}
      </button>
    );
  return <div class={css.row}>{content}</div>;
}
