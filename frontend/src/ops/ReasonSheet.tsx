import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Field, Sheet } from "../shell";
import { Form } from "./Form";

interface ReasonSheetProps {
  title: string;
  action: string;
  danger?: boolean;
  /** Who will read the reason, besides the log. */
  hint?: string;
  onConfirm: (reason: string) => Promise<unknown>;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks why, before an action that goes into the log. */
export function ReasonSheet(props: ReasonSheetProps): VNode {
  const { title, action, danger, hint, onConfirm, onClose, children } = props;
  const [reason, setReason] = useState("");
  return (
    <Sheet title={title} onClose={onClose}>
      <Form action={action} danger={danger} onSubmit={() => onConfirm(reason).then(onClose)}>
        {children}
        <Field
          label="Reason"
          hint={hint}
          value={reason}
          onValue={setReason}
          required
          minLength={3}
          maxLength={200}
        />
      </Form>
    </Sheet>
  );
}
