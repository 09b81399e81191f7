/** One list in the room's order, from what was fetched and what has arrived since. */
export function merged<Message extends { id: string; number: number }>(
  fetched: Message[],
  arrived: Message[],
): Message[] {
  // Once a fetch has gone past a message, it has the last word: the message may be taken down.
  const fetchedTo = fetched.at(-1)?.number ?? 0;
  const newer = arrived.filter((message) => message.number >= fetchedTo);
  const byId = new Map([...fetched, ...newer].map((message) => [message.id, message]));
  return [...byId.values()].sort((one, other) => one.id.localeCompare(other.id));
}
