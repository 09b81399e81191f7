import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isBlocked } from "../people/circle";
import { Empty, Loaded, socketUp, town, useLoad } from "../shell";
import { CITY_CHAT_SECONDS } from "../shell/live/pace";
import { Bubble } from "./Bubble";
import css from "./Chats.module.css";
import { Composer } from "./Composer";
import { channelTo } from "./channels";
import { merged } from "./merge";
import type { Destination, Draft, Message } from "./types";

// A reader this near the end is taken along when a message arrives.
const FOLLOW_PIXELS = 80;

interface ConversationProps {
  destination: Destination;
  name: string;
  /** What to say while the room is empty. */
  hint: string;
}

/** One room. Give it a new `key` for each room and each round. */
export function Conversation({ destination, name, hint }: ConversationProps): VNode {
  const channel = useMemo(() => channelTo(destination), [destination]);
  const log = useLoad(channel.read);
  const [arrived, setArrived] = useState<Message[]>([]);
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const isFirstRun = useRef(true);

  const hear = (message: Message): void => setArrived((before) => [...before, message]);
  useEffect(() => channel.listen?.(hear), [channel]);
  useEffect(() => {
    if (channel.listen) return;
    const timer = setInterval(() => document.hidden || log.reload(), CITY_CHAT_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [channel]);
  useSignalEffect(() => {
    // Reading `town` repeats this on each poll. A socket that has just come up missed some pushes.
    const tick = channel.listen && (socketUp.value || town.value);
    if (tick && !isFirstRun.current) log.reload();
    isFirstRun.current = false;
  });

  const messages = merged(log.data?.messages ?? [], arrived).filter(
    ({ author }) => !author || !isBlocked(author.id),
  );
  const lastId = messages.at(-1)?.id;
  useLayoutEffect(() => {
    if (lastId && isFollowing.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [lastId]);

  function noteScroll(): void {
    const box = scroller.current;
    if (box)
      isFollowing.current = box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOW_PIXELS;
  }

  async function send(draft: Draft): Promise<void> {
    const sent = await channel.send(draft);
    isFollowing.current = true;
    hear(sent);
  }

  return (
    <>
      <div
        ref={scroller}
        class={css.log}
        role="log"
        aria-label={`Messages: ${name}`}
        onScroll={noteScroll}
      >
        <Loaded
          load={log}
          isEmpty={() => messages.length === 0}
          empty={<Empty title="Quiet so far">{hint}</Empty>}
        >
          {() =>
            messages.map((message, index) => (
              <Bubble
                key={message.id}
                message={message}
                continues={messages[index - 1]?.author?.id === message.author?.id}
              />
            ))
          }
        </Loaded>
      </div>
      <Composer name={name} send={send} />
    </>
  );
}
