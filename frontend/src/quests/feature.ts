import { MessagesSquare, ScrollText } from "lucide-preact";
import type { Schemas } from "../shell";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    quest: NoProps;
  }
  interface Pushes {
    quest: Schemas["Quest"];
  }
}

export default {
  sheets: { quest: () => import("./QuestSheet") },
  slots: {
    overlay: [{ order: 40, load: () => import("./Cheers") }],
    events: [{ order: 10, load: () => import("./MyQuest") }],
    player: [{ order: 2, load: () => import("./MoveButtons") }],
  },
  nudges: [
    {
      order: 12,
      icon: ScrollText,
      offer: ({ me, town, openSheet }) => {
        const { quest } = me.pursuits.questing;
        const step = quest?.steps.find(({ progress, target }) => progress < target);
        if (!quest || !step || quest.ends_at <= town.now) return null;
        return {
          title: quest.name,
          text: `Next: ${step.text}`,
          button: "My quest",
          act: () => openSheet("quest"),
        };
      },
    },
    {
      order: 50,
      icon: MessagesSquare,
      offer: ({ me, town, openSheet }) => {
        const { quest, left_today } = me.pursuits.questing;
        if (quest || left_today === 0 || town.phase !== "hunt") return null;
        return {
          title: "Find a side quest",
          text: "Regulars pay mint and a special move for odd jobs.",
          button: "Meet a regular",
          act: () => (me.living.place ? openSheet("inside") : openSheet("directory", {})),
        };
      },
    },
  ],
} satisfies Feature;
