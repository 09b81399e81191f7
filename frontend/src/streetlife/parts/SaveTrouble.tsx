import type { VNode } from "preact";
import { Button } from "../../shell";
import { damaged, unsaved } from "../device/storage";
import { say } from "../words";
import { download } from "./download";
import { Notice } from "./Notice";
import css from "./Street.module.css";

function saveCopy(): void {
  download(new File([damaged.peek().join("\n")], "spare-change-damaged.txt"));
}

function dismiss(): void {
  damaged.value = [];
}

/** Shown above every screen, since any of them can be the first that a visit opens. */
export function SaveTrouble(): VNode | null {
  const isDamaged = damaged.value.length > 0;
  if (!isDamaged && !unsaved.value) return null;
  return (
    <aside class={css.trouble}>
      {isDamaged && (
        <Notice urgent text={say("damaged")}>
          <Button size="small" variant="secondary" onClick={saveCopy}>
            {say("saveCopy")}
          </Button>
          <Button size="small" variant="quiet" onClick={dismiss}>
            {say("gotIt")}
          </Button>
        </Notice>
      )}
      {unsaved.value && <Notice urgent text={say("unsaved")} />}
    </aside>
  );
}
