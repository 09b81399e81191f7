import { Briefcase, HandCoins } from "lucide-preact";
import type { Schemas } from "../shell";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    job: NoProps;
    interview: { paper: Schemas["InterviewPaper"] };
  }
  interface Slots {
    shift: { skill: string };
  }
}

export default {
  sheets: {
    job: () => import("./JobSheet"),
    interview: () => import("./InterviewSheet"),
  },
  menu: [
    { label: "Jobs", icon: Briefcase, section: "town", order: 16, sheet: "job", signedIn: true },
  ],
  slots: { inside: [{ order: 30, load: () => import("./Vacancy") }] },
  nudges: [
    {
      order: 40,
      icon: Briefcase,
      offer: ({ me, town, openSheet }) => {
        if (me.living.shift) return null;
        return {
          title: "Get a job",
          text: `Know a little about ${town.name}? Earn mint by the minute.`,
          button: "See who's hiring",
          act: () => openSheet("job"),
        };
      },
    },
    {
      order: 80,
      icon: HandCoins,
      offer: ({ me: { living }, openSheet }) =>
        living.shift && {
          title: "You are on the clock",
          text: `${living.shift.place.name} pays you every minute, wherever you are.`,
          button: "Check my pay",
          act: () => openSheet("job"),
        },
    },
  ],
} satisfies Feature;
