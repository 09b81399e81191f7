import { type Content, type Manuscript, readContent } from "../content/read";
import { deadEnds, unreachable } from "./reach";
import { disparities, nearDuplicates, passages } from "./wording";

function missingIcons(content: Content, isIcon: (name: string) => boolean): string[] {
  return (["actions", "endings", "events", "items"] as const).flatMap((kind) =>
    content[kind]
      .filter(({ icon }) => !isIcon(icon))
      .map(({ id, icon }) => `${kind}/${id}: Lucide has no icon named ${icon}`),
  );
}

/** Everything wrong with some content, a sentence each. */
export function validate(manuscript: Manuscript, isIcon: (name: string) => boolean): string[] {
  const { content, problems } = readContent(manuscript);
  // What is left without the malformed entries would only bury them under their consequences.
  if (problems.length > 0) return problems;
  const written = passages(content);
  return [
    ...missingIcons(content, isIcon),
    ...unreachable(content),
    ...deadEnds(content),
    ...disparities(written),
    ...nearDuplicates(written, "en"),
    ...nearDuplicates(written, "th"),
  ];
}
