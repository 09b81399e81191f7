/** Pages that work with no network. Each has a cache of its own, which holds it and its assets. */

const ASSET = /\/assets\/[^"]+/g;

/** Replaces what is kept for a page. False, with nothing changed, if the files do not fit it. */
export async function keep(page: string, files: string[]): Promise<boolean> {
  const urls = files.map((file) => new URL(file, origin).href);
  const wanted = new Set(urls.filter((url) => url.startsWith(`${origin}/assets/`)));
  const client = await fetch("/index.html", { cache: "no-cache", credentials: "omit" });
  const needed = (await client.clone().text()).match(ASSET) ?? [];
  // A tab that was opened before a release has the files of the old one.
  if (!client.ok || !needed.every((path) => wanted.has(origin + path))) return false;

  const cache = await caches.open(`page:${page}`);
  const present = (await cache.keys()).map(({ url }) => url);
  await cache.addAll([...wanted].filter((url) => !present.includes(url)));
  // The page goes in last, so that a kept page never names files that are not kept.
  await cache.put(page, client);
  for (const url of present) {
    if (!wanted.has(url) && url !== origin + page) await cache.delete(url, { ignoreVary: true });
  }
  return true;
}

/** The kept page that a path belongs to: `/spare-change` for `/spare-change/play`. */
export function keptPage(path: string): Promise<Response | undefined> {
  const page = `/${path.split("/")[1]}`;
  return caches.match(page, { cacheName: `page:${page}`, ignoreVary: true }).catch(unreadable);
}

export function keptAsset(request: Request): Promise<Response | undefined> {
  return caches.match(request, { ignoreVary: true }).catch(unreadable);
}

/** Storage that is blocked or damaged must not take the site down with it. */
function unreadable(): undefined {
  return undefined;
}
