import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { IconButton, Modal, Row } from "../../shell";
import { say } from "../words";

interface PanelProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog whose every word is in the reader's language, which the shell's sheet is not. */
export function Panel({ title, onClose, children }: PanelProps): VNode {
  return (
    <Modal label={title} onClose={onClose}>
      <Row spread>
        <h2>{title}</h2>
        <IconButton icon={X} label={say("close")} onClick={onClose} />
      </Row>
      {children}
    </Modal>
  );
}
