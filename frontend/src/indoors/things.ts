/** What can be used in a room, by tapping it or by its button. */
import { Armchair, Camera, Disc3, Gamepad2, type LucideIcon, Music, Utensils } from "lucide-preact";
import { type Fixture, fixturesOf, type Plan } from "./plans/plan";

export type Use =
  | { kind: NonNullable<Fixture["offers"]> }
  | { kind: "game"; id: string }
  | { kind: "seat"; seats: number[] };

export interface Thing {
  label: string;
  icon: LucideIcon;
  use: Use;
  fixture: Fixture;
}

const OFFERS = {
  dance_floor: { label: "Dance", icon: Music },
  menu: { label: "Menu", icon: Utensils },
  dj_deck: { label: "DJ deck", icon: Disc3 },
  photo_booth: { label: "Photo booth", icon: Camera },
};

/** A game that the catalogue lacks leaves its table as plain furniture. */
export function thingsOf(plan: Plan, games: readonly { id: string; name: string }[]): Thing[] {
  let seatCount = 0;
  return fixturesOf(plan).flatMap((fixture): Thing[] => {
    const { offers } = fixture;
    if (offers) return [{ ...OFFERS[offers], use: { kind: offers }, fixture }];
    if (fixture.seats) {
      const seats = fixture.seats.map((_, index) => seatCount + index);
      seatCount += seats.length;
      return [{ label: "Seat", icon: Armchair, use: { kind: "seat", seats }, fixture }];
    }
    const game = games.find(({ id }) => id === fixture.game);
    return game
      ? [{ label: game.name, icon: Gamepad2, use: { kind: "game", id: game.id }, fixture }]
      : [];
  });
}
