import type { VNode } from "preact";
import { route } from "../shell/routing/router";
import css from "./links.module.css";

const PAGES = { "/privacy": "Privacy", "/terms": "Terms", "/adults": "18 and over" };

export function LegalLinks(): VNode {
  return (
    <nav class={css.links} aria-label="Legal">
      {Object.entries(PAGES).map(([path, label]) => (
        <a key={path} href={path} aria-current={route.value.pathname === path ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

/** For the end of a form. Its links open a new tab, so that no answer is lost. */
export function Consent({ by, adult }: { by: string; adult?: boolean }): VNode {
  const link = (href: string, text: string): VNode => (
    <a href={href} target="_blank" rel="noopener">
      {text}
    </a>
  );
  return (
    <p class={css.consent}>
      By {by} you {adult && <>confirm that you are {link("/adults", "18 or over")} and </>}
      accept the {link("/terms", "terms")}. The {link("/privacy", "privacy page")} says what we
      keep.
    </p>
  );
}
