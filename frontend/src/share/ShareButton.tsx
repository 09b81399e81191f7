import { Share2 } from "lucide-preact";
import type { RefObject } from "preact";
import { Button, toast, useAction } from "../shell";
import { type Boast, drawBoast } from "./picture";

interface Props {
  /** Holds the SVG that goes in the middle of the picture. */
  art: RefObject<HTMLElement | null>;
  boast: Boast;
}

const DOWNLOAD_MS = 60_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  toast("Picture saved.", "good");
}

export function ShareButton({ art, boast }: Props) {
  const { run, busy } = useAction(async () => {
    const svg = art.current?.querySelector("svg");
    if (!svg) return;
    const file = new File([await drawBoast(svg, boast)], "newtown.png", { type: "image/png" });
    if (!navigator.canShare?.({ files: [file] })) return save(file);
    await navigator.share({ files: [file], title: boast.title }).catch((error: Error) => {
      // Closing the device's share sheet is a choice, not a failure.
      if (error.name !== "AbortError") save(file);
    });
  });
  return (
    <Button variant="secondary" icon={Share2} busy={busy} onClick={() => run()}>
      Share a picture
    </Button>
  );
}
