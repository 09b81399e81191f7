import { signal } from "@preact/signals";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Set while the browser is willing to install the site, in those that let a page ask. */
export const installOffer = signal<InstallOffer | null>(null);

export function registerWorker(): Promise<unknown> | undefined {
  return navigator.serviceWorker?.register("/sw.js");
}

export function makeInstallable(): void {
  addEventListener("beforeinstallprompt", (offer) => {
    // The browser's own banner would cover the tabs, so the menu makes the offer.
    offer.preventDefault();
    installOffer.value = offer as InstallOffer;
  });
  // Without a worker, all that is lost is the offline page.
  addEventListener("load", () => registerWorker()?.catch(() => undefined));
}
