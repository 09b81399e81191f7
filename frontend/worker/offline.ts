import font from "../src/shell/styles/nunito-text.woff2?url";
import template from "./offline.html?raw";

const SPARE_CHANGE = '<a class="other" href="/spare-change">Play Spare Change offline</a>';

/** It travels inside the worker, so it needs no cache and changes whenever the worker does. */
export function offlinePage(hasSpareChange: boolean): Response {
  const html = template
    .replace("FONT", font)
    .replace("<!-- games -->", hasSpareChange ? SPARE_CHANGE : "");
  return new Response(html, {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; font-src 'self'",
    },
  });
}
