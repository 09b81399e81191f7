import { readdirSync, readFileSync } from "node:fs";
import * as lucide from "lucide-preact";

const MODULE = "virtual:content-icons";
const CONTENT = "src/streetlife/content";

export function componentName(icon) {
  return icon.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
}

export function isIcon(icon) {
  return componentName(icon) in lucide;
}

/** A Vite plugin: the icons that Spare Change's content names, and none of the other thousand. */
export function contentIcons() {
  return {
    name: "content-icons",
    resolveId: (id) => (id === MODULE ? id : null),
    load(id) {
      if (id !== MODULE) return null;
      const files = readdirSync(CONTENT, { recursive: true }).filter((f) => f.endsWith(".json"));
      const entries = files.flatMap((file) => JSON.parse(readFileSync(`${CONTENT}/${file}`)));
      const named = new Set(entries.flatMap((entry) => entry.icon ?? []));
      const known = [...named].filter(isIcon);
      const members = known.map((icon) => `"${icon}": lucide.${componentName(icon)}`);
      return `import * as lucide from "lucide-preact"; export default { ${members.join(", ")} };`;
    },
  };
}
