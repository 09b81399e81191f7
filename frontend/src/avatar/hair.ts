import { type Avatar, HAIR_COLOURS, OUTFIT_COLOURS } from "./options";
import { filled, line, oval, pair, SHADE, type Shape } from "./shapes";

interface Hairstyle {
  behind?: string;
  front?: string;
  /** Partings, plaits and folds. */
  creases?: string;
  /** A head covering, which takes the outfit's colour. */
  isCloth?: boolean;
}

const CAP = "M17 29q-1-17 15-17t15 17q-3-9-15-9t-15 9z";
const CURTAINS = "M16.5 32q-2-20 15.5-20t15.5 20q-4-10-15.5-13-11.5 3-15.5 13z";

const STYLES: Record<Avatar["hair"], Hairstyle> = {
  crop: { front: "M17 28q-1-16 15-16t15 16l-3-7q-12-3-24 0z" },
  side: { front: "M17 30c-6-24 35-26 30 0q-2-8-7-10-9 5-20 3-2 3-3 7z" },
  afro: { behind: oval(32, 22, 22, 19), front: CAP },
  spikes: { front: "M17 29l-1-15 6 2 2-9 6 5 6-6 3 8 8-2v17q-4-8-15-8t-15 8z" },
  long: { behind: "M12 54q1-8 1-24 0-20 19-20t19 20q0 16 1 24z", front: CURTAINS },
  bun: { behind: oval(32, 9, 7, 6), front: CURTAINS },
  braids: {
    behind: "M12 56V30q0-19 20-19t20 19v26q-4 4-8 0V40H20v16q-4 4-8 0z",
    front: CURTAINS,
    creases: "M13 39l6 2M13 45l6 2M13 51l6 2M51 39l-6 2M51 45l-6 2M51 51l-6 2",
  },
  puffs: { behind: pair(16, 14, 8.5), front: CAP },
  bald: {},
  gele: {
    front: "M17 28L8 13Q19 1 34 3q14-3 22 8l-9 17q-4-8-15-8t-15 8z",
    creases: "M14 15q16-8 34-5M18 21q12-9 31-4",
    isCloth: true,
  },
  hijab: {
    front: `M32 10q19 0 19 21 0 10-3 17l3 6q-19 12-38 0l3-6q-3-7-3-17 0-21 19-21z${oval(32, 32, 13.5, 13.5)}`,
    creases: "M20 48q12 8 24 0",
    isCloth: true,
  },
};

export function hairPaths(avatar: Avatar): { behind: Shape[]; front: Shape[] } {
  const { behind = "", front = "", creases = "", isCloth } = STYLES[avatar.hair];
  const colour = isCloth ? OUTFIT_COLOURS[avatar.outfit_colour] : HAIR_COLOURS[avatar.hair_colour];
  return {
    behind: [filled(behind, colour)],
    front: [filled(front, colour), line(creases, isCloth ? SHADE : "#ffffff40", 1.2)],
  };
}
