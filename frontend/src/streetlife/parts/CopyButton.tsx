import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, toast } from "../../shell";
import { say } from "../words";
import css from "./Street.module.css";

/** Where the browser refuses its clipboard, the text is shown to be copied by hand. */
export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const [refused, setRefused] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast(say("copied"));
    } catch {
      setRefused(true);
    }
  }

  return (
    <>
      <Button variant="secondary" icon={Copy} onClick={copy}>
        {label}
      </Button>
      {refused && <code class={css.code}>{text}</code>}
    </>
  );
}
