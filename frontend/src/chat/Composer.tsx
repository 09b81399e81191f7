import { Mic, SendHorizontal, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  Button,
  formatCountdown,
  IconButton,
  myId,
  requireSignIn,
  sound,
  useAction,
} from "../shell";
import css from "./Composer.module.css";
import { canRecord, LONGEST_SECONDS, type Recording, record } from "./recorder";
import type { Draft } from "./types";

type Send = (draft: Draft) => Promise<void>;

/** What is typed or recorded stays here until the server has taken it. */
export function Composer({ name, send }: { name: string; send: Send }): VNode {
  const [text, setText] = useState("");
  const [recording, setRecording] = useState<Recording | null>(null);
  const startRecording = useAction(async () => setRecording(await record()));
  const sendText = useAction(async () => {
    await send({ text });
    sound.play("tap");
    // They may already be typing the next message.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  });

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim()) void sendText.run();
  }

  if (!myId.value) {
    return (
      <Button wide onClick={requireSignIn}>
        Sign in to chat
      </Button>
    );
  }
  if (recording)
    return <Recorder recording={recording} send={send} onEnd={() => setRecording(null)} />;
  return (
    <form class={css.composer} onSubmit={submit}>
      <input
        class={css.box}
        aria-label={`Message ${name}`}
        placeholder={`Message ${name}`}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {text.trim() || !canRecord() ? (
        <IconButton key="send" class={css.send} icon={SendHorizontal} label="Send" type="submit" />
      ) : (
        <IconButton
          key="record"
          icon={Mic}
          label="Record a voice note"
          onClick={() => startRecording.run()}
        />
      )}
    </form>
  );
}

interface RecorderProps {
  recording: Recording;
  send: Send;
  onEnd: () => void;
}

function Recorder({ recording, send, onEnd }: RecorderProps): VNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setSeconds(Math.floor(recording.seconds())), 250);
    return () => {
      clearInterval(ticking);
      void recording.finish();
    };
  }, [recording]);
  const sendNote = useAction(async () => {
    await send({ voice: await recording.finish() });
    onEnd();
  });

  return (
    <div class={css.composer}>
      <IconButton icon={Trash2} label="Discard the recording" onClick={onEnd} />
      <p class={css.recording} role="timer">
        {seconds < LONGEST_SECONDS && <span class={css.light} />}
        {formatCountdown(seconds)} of {formatCountdown(LONGEST_SECONDS)}
      </p>
      <IconButton
        class={css.send}
        icon={SendHorizontal}
        label="Send the voice note"
        onClick={() => sendNote.run()}
      />
    </div>
  );
}
