import { computed } from "@preact/signals";
import { Ear, HandCoins, KeyRound, type LucideIcon, Swords, TrainFront } from "lucide-preact";
import { applyMe, me, now, type Schemas } from "../shell";

export type Quest = Schemas["Quest"];

export const MOVES: Record<Quest["move"], { name: string; use: string; icon: LucideIcon }> = {
  theft: { name: "Theft", use: "Open a player's card to pick their pocket.", icon: HandCoins },
  hint: { name: "Hint", use: "Open a ghost's card to see their past throws.", icon: Ear },
  duel: { name: "Free duel", use: "Your next challenge has no fee.", icon: Swords },
  ride: { name: "Free ride", use: "Your next fare is paid.", icon: TrainFront },
  entry: { name: "Free entry", use: "Your next entry fee is paid.", icon: KeyRound },
};

export const questing = computed(() => me.value?.pursuits.questing ?? null);

function unlessLapsed(quest: Quest | null | undefined): Quest | null {
  return quest && now.value < quest.ends_at ? quest : null;
}

export const activeQuest = computed(() => unlessLapsed(questing.value?.quest));
export const offeredQuest = computed(() => unlessLapsed(questing.value?.offer));

export function applyQuesting(arrived: Schemas["Questing"]): void {
  const player = me.peek();
  if (player) applyMe({ ...player, pursuits: { ...player.pursuits, questing: arrived } });
}
