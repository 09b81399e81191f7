/** Today's rules, which are part of the page, and those of other releases, which are fetched. */

import TODAYS_VERSION from "virtual:street-rules-version";
import * as TODAYS_RULES from "./face";
import type { Rulebook } from "./log";

export { TODAYS_RULES, TODAYS_VERSION };

const CACHE = "street-rules";

const loaded = new Map<string, Rulebook>([[TODAYS_VERSION, TODAYS_RULES]]);

function addressOf(version: string): string {
  return `/api/public/street/rules/${version}`;
}

export function rulesAtHand(version: string): Rulebook | undefined {
  return loaded.get(version);
}

/**
 * The very script that the server will verify the life with. The content security policy allows
 * no `eval`, so it runs from its address, which the service worker answers from the device's copy.
 */
export function loadRules(version: string): Promise<Rulebook> {
  return new Promise((resolve, reject) => {
    const atHand = loaded.get(version);
    if (atHand) return resolve(atHand);
    const script = Object.assign(document.createElement("script"), { src: addressOf(version) });
    script.onload = () => {
      // Every bundle sets this one global, and no other script runs before this event.
      const { bundle } = globalThis as unknown as { bundle: Rulebook };
      loaded.set(version, bundle);
      resolve(bundle);
    };
    script.onerror = () => {
      script.remove();
      reject(new Error(`Rules ${version} could not be fetched`));
    };
    document.head.append(script);
  });
}

/** Leaves the device with a copy of today's rules and of these, and of no others. */
export async function keepRules(versions: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const wanted = new Set([TODAYS_VERSION, ...versions]);
  const addresses = [...wanted].map(addressOf);
  for (const request of await cache.keys()) {
    if (!addresses.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
  await Promise.allSettled([...wanted].map((version) => copy(cache, version)));
}

async function copy(cache: Cache, version: string): Promise<void> {
  const address = addressOf(version);
  if (await cache.match(address, { ignoreVary: true })) return;
  const response = await fetch(address);
  // A hotel's sign-in page answers any address, and must not be kept as the rules.
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  if (hex.join("").startsWith(version)) await cache.put(address, response);
}
