import { Flag, Megaphone } from "lucide-preact";
import type { VNode } from "preact";
import { cx, Face, formatTime, myId, openSheet } from "../shell";
import css from "./Bubble.module.css";
import type { Message } from "./types";
import { VoiceNote } from "./VoiceNote";

interface BubbleProps {
  message: Message;
  /** The message before it has the same author. */
  continues: boolean;
}

export function Bubble({ message, continues }: BubbleProps): VNode {
  const { id, author, text, voice, at } = message;
  if (!author) {
    return (
      <p class={css.news}>
        <Megaphone size={18} strokeWidth={2.5} />
        <span>
          <b>Town news</b> {text}
        </span>
      </p>
    );
  }
  const isMine = author.id === myId.value;
  const isIntroduced = !isMine && !continues;
  return (
    <div class={cx(css.line, isMine && css.mine, continues && css.continues)}>
      {isIntroduced && (
        <button
          type="button"
          class={css.face}
          aria-label={`About ${author.name}`}
          onClick={() => openSheet("player", { id: author.id })}
        >
          <Face id={author.id} avatar={author.avatar} size={38} />
        </button>
      )}
      <div class={css.bubble}>
        {isIntroduced && <b class={css.name}>{author.name}</b>}
        {voice ? <VoiceNote id={id} note={voice} /> : <span dir="auto">{text}</span>}
        <time class={css.time}>{formatTime(at)}</time>
      </div>
      {myId.value && !isMine && (
        <button
          type="button"
          class={css.report}
          aria-label={`Report this message from ${author.name}`}
          onClick={() => openSheet("report", { kind: "message", id })}
        >
          <Flag size={15} />
        </button>
      )}
    </div>
  );
}
