import { parse } from "regexparam";
import type { Page, PageProps } from "../extend";

export interface Match extends PageProps {
  page: Page;
}

function decoded(segment: string | undefined): string | undefined {
  try {
    return segment && decodeURIComponent(segment);
  } catch {
    // A stray "%" is the page's to refuse, as it would any unknown id.
    return segment;
  }
}

/** The first page whose pattern fits the path. */
export function matchPage(pages: Page[], path: string): Match | null {
  for (const page of pages) {
    const { keys, pattern } = parse(page.path);
    const found = pattern.exec(path);
    if (!found) continue;
    const params = Object.fromEntries(keys.map((key, index) => [key, decoded(found[index + 1])]));
    return { page, params };
  }
  return null;
}
