import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeSheet } from "../routing/router";
import { IconButton } from "./Button";
import { cx } from "./classes";
import css from "./Dialog.module.css";
import { openDialogs } from "./modals";
import { Toasts } from "./Toasts";

interface ModalProps {
  label: string;
  /** Called for Escape or a tap outside. Without it, the player cannot dismiss the dialog. */
  onClose?: () => void;
  class?: string;
  children?: ComponentChildren;
}

/** Open while mounted. The browser traps the focus, and we hand it back on the way out. */
function Dialog(props: ModalProps & { placement: string }): VNode {
  const { label, onClose, placement, children } = props;
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    // The browser closes a dialog on a second Escape even if the first was refused.
    const reopen = (): void => dialog.showModal();
    dialog.addEventListener("close", reopen);
    // Such a reopening also makes the browser forget who had the focus first.
    const opener = document.activeElement;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-autofocus]") ?? dialog).focus();
    openDialogs.value = [...openDialogs.value, id];
    return () => {
      dialog.removeEventListener("close", reopen);
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      openDialogs.value = openDialogs.value.filter((open) => open !== id);
    };
  }, [id]);

  function cancel(event: Event): void {
    // A file picker inside the dialog also sends "cancel".
    if (event.target !== ref.current) return;
    event.preventDefault();
    onClose?.();
  }

  return (
    <dialog
      ref={ref}
      class={cx(css.dialog, placement)}
      aria-label={label}
      tabIndex={-1}
      onCancel={cancel}
    >
      <div class={css.outside} aria-hidden="true" onClick={onClose} />
      <div class={cx(css.panel, props.class)}>{children}</div>
      <Toasts within={id} />
    </dialog>
  );
}

/** A bare panel in the middle of the screen. */
export function Modal(props: ModalProps): VNode {
  return <Dialog {...props} placement={css.centred} />;
}

interface SheetProps {
  title: string;
  wide?: boolean;
  onClose?: () => void;
  children?: ComponentChildren;
}

/** A titled panel that rises from the bottom of a phone, and floats on a larger screen. */
export function Sheet({ title, wide, onClose = closeSheet, children }: SheetProps): VNode {
  return (
    <Dialog label={title} onClose={onClose} placement={css.sheet} class={cx(wide && css.wide)}>
      <header class={css.header}>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={() => onClose()} />
      </header>
      <div class={css.body}>{children}</div>
    </Dialog>
  );
}
