import type { Schemas } from "../shell";

type Room = Schemas["PlaceRoom"];

/** The room after a pushed change, or null if an earlier one was missed and it must be fetched. */
export function withChange(room: Room, change: Schemas["RoomChange"]): Room | null {
  if (change.room !== room.id || change.version > room.version + 1) return null;
  if (change.version <= room.version) return room;
  const people = new Map(room.people.map((person) => [person.id, person]));
  if (change.occupant) people.set(change.player_id, change.occupant);
  else people.delete(change.player_id);
  return { ...room, version: change.version, people: [...people.values()] };
}
