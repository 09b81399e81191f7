import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { here } from "../places/here";
import { Lazy } from "../shell";
import { prompts } from "./prompts";
import { watchPeople } from "./watch";

const loadRoom = () => import("./RoomWatcher");
const loadCards = () => import("./PromptCards");

/** Part of a player's first load, so rooms and cards are fetched only once they are needed. */
export default function Watcher(): VNode {
  useEffect(watchPeople, []);
  return (
    <>
      {here.value && <Lazy key={here.value.tile} load={loadRoom} props={{}} />}
      {prompts.value.length > 0 && <Lazy load={loadCards} props={{}} />}
    </>
  );
}
