import { openSheet, type Schemas } from "../shell";
import { BUILDINGS, type BuildingKind } from "../town/kinds";

type Step = Schemas["QuestStep"];

const browse = (search?: string) => () => openSheet("directory", { search });

/** What to open so that a player can get on with a step, if one screen is the place for it. */
export function shortcutTo({ deed, subjects, progress }: Step): (() => void) | undefined {
  const shortcuts: Partial<Record<Step["deed"], () => void>> = {
    entered_place: browse(BUILDINGS[subjects[progress] as BuildingKind]?.label),
    talked_to_npc: browse(),
    hired: browse(),
    sat: browse(),
    ordered: browse("Restaurant"),
    danced: browse("Club"),
    used_thing: browse("Club"),
    rode: () => openSheet("explore"),
    worked: () => openSheet("job"),
    saved: () => openSheet("wallet"),
    changed_look: () => openSheet("avatar"),
    built_house: () => openSheet("house"),
    chatted: () => openSheet("chats", {}),
    greeted: () => openSheet("people"),
    befriended: () => openSheet("people"),
    gave: () => openSheet("people"),
    played_game: () => openSheet("games"),
    bought_ticket: () => openSheet("sport", {}),
  };
  return shortcuts[deed];
}
