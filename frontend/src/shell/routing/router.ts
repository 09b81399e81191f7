/** The address and the stack of open sheets, kept in step with the browser's history. */
import { batch, signal } from "@preact/signals";
import type { NoProps, Sheets } from "../extend";
import { collect } from "../registry";
import { matchPage } from "./pages";

export interface OpenSheet {
  key: number;
  name: keyof Sheets;
  props: object;
}

export const route = signal(new URL(globalThis.location?.href ?? "about:blank"));
export const openSheets = signal<OpenSheet[]>([]);

let nextKey = 0;
let rewinding = false;

/** Each open sheet has a history entry, so that Back closes it. */
function sheetsInHistory(): number {
  return history.state?.sheets ?? 0;
}

function syncHistory(): void {
  if (rewinding) return;
  const wanted = openSheets.value.length;
  while (sheetsInHistory() < wanted) history.pushState({ sheets: sheetsInHistory() + 1 }, "");
  if (sheetsInHistory() > wanted) {
    rewinding = true;
    history.go(wanted - sheetsInHistory());
  }
}

function setSheets(sheets: OpenSheet[]): void {
  openSheets.value = sheets;
  // Deferred, so that closing one sheet and opening another reuses its history entry.
  queueMicrotask(syncHistory);
}

/** Open a feature's sheet above whatever is showing. One of the same name gives way to it. */
export function openSheet<Name extends keyof Sheets>(
  name: Name,
  ...[props]: NoProps extends Sheets[Name] ? [props?: Sheets[Name]] : [props: Sheets[Name]]
): void {
  const others = openSheets.peek().filter((sheet) => sheet.name !== name);
  nextKey += 1;
  setSheets([...others, { key: nextKey, name, props: props ?? {} }]);
}

export function closeSheet(): void {
  setSheets(openSheets.peek().slice(0, -1));
}

export function closeAllSheets(): void {
  setSheets([]);
}

export function navigate(address: string, { replace = false } = {}): void {
  if (replace || sheetsInHistory() > 0) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  batch(() => {
    openSheets.value = [];
    route.value = new URL(location.href);
  });
  if (!replace) scrollTo(0, 0);
}

function followHistory(): void {
  if (!rewinding) openSheets.value = openSheets.value.slice(0, sheetsInHistory());
  rewinding = false;
  if (route.value.href !== location.href) route.value = new URL(location.href);
  syncHistory();
}

/** Follow a plain click on a link to one of our pages without loading the client again. */
function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.origin !== location.origin || link.target || link.hash || link.download) return;
  if (
    !matchPage(
      collect((feature) => feature.pages),
      link.pathname,
    )
  )
    return;
  event.preventDefault();
  navigate(link.href);
}

export function startRouter(): void {
  // A reload keeps the history entry of a sheet, but not the sheet.
  history.replaceState(null, "");
  addEventListener("popstate", followHistory);
  addEventListener("click", followLink);
}
