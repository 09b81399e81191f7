import { cardBack, cardFace } from "../../art/playingCard";
import { caption } from "../../art/sportsGround";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { DEALS, HAND, isFree, STOCK, type ThreePeaks } from "./rules";

function desert(pen: Pen, tick: number): void {
  pen.backdrop("#17184a", "#7a4290", "#f2a05c");
  for (const star of range(22))
    pen.disc((star * 97) % 360, (star * 43) % 130, 1.3 + Math.sin(tick / 9 + star) * 0.6, "#fff");
  pen.shape("M300 22a26 26 0 1 0 22 40a22 22 0 0 1-22-40z", "#fff3c4");
  for (const x of [80, 280, 180]) {
    const top = x === 180 ? 84 : 112;
    pen.polygon([x - 130, 350, x, top, x + 130, 350], "#e0a55a");
    pen.polygon([x + 30, 350, x, top, x + 130, 350], "#ad7040");
  }
  pen.shape("M0 346Q120 320 360 352V540H0z", "#8f5240");
  pen.box(56, 376, 238, 128, "#5c1f45", 12);
  pen.curve("M64 384h222v112h-222z", "#f2c14e", 2);
}

export default {
  draw(pen, { tick, cards, stock, hand, takenAt, wait, run, deal }) {
    desert(pen, tick);
    for (const card of cards)
      pen.at(card, () => cardFace(pen, card, isFree(card, cards) ? undefined : "#a9a0b8"));
    if (stock.length > 0) {
      pen.at({ ...STOCK, scale: 1.4 }, () => {
        cardBack(pen, "#2b3a9c");
        pen.text(`${stock.length}`, 0, 1, "#fff", { size: 22, outline: "#17184a" });
      });
    }
    const share = Math.min(1, (tick - takenAt) / 6);
    const pose = {
      x: mix(hand.x, HAND.x, share),
      y: mix(hand.y, HAND.y, share),
      scale: 1 + share * 0.4,
    };
    pen.at(pose, () => cardFace(pen, hand));
    if (wait > 0 && cards.length > 0) caption(pen, "No moves left", 522);
    else if (run > 1) caption(pen, `Run of ${run}`, 522);
    else if (deal === 0) caption(pen, "Stuck? Tap the deck. K and A join", 522);
  },
  status: ({ deal }) => `Deal ${deal + 1} of ${DEALS}`,
  effects: {
    take: { notes: tune("triangle", 0.04, 587, 622, 740), sparks: "#f2c14e" },
    draw: { notes: tune("triangle", 0.02, 294, 311) },
    wrong: { notes: tune("square", 0.06, 147), shake: true },
    summit: { notes: tune("triangle", 0.08, 587, 622, 740, 784, 880, 1175), sparks: "#fff3c4" },
  },
} satisfies View<ThreePeaks>;
