import { MessageSquare } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Field, IconButton, toast, useAction } from "../../shell";
import { language } from "../device/settings";
import type { Life } from "../engine/life";
import { Notice } from "../parts/Notice";
import { Options } from "../parts/Options";
import { Panel } from "../parts/Panel";
import css from "../parts/Street.module.css";
import { explain, say } from "../words";

const FEWEST_LETTERS = 5;

/** The button holds the draft, so that closing the form loses nothing. */
export function Feedback({ life }: { life?: Life }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const [kind, setKind] = useState<"bug" | "idea">("bug");
  const [text, setText] = useState("");
  const [contact, setContact] = useState("");
  const [error, setError] = useState<string>();

  async function submit(): Promise<void> {
    const isTooShort = [...text.trim()].length < FEWEST_LETTERS;
    setError(isTooShort ? say("feedbackShort") : undefined);
    if (isTooShort) return;
    const body = {
      kind,
      text: text.trim(),
      contact: contact.trim() || null,
      page: location.pathname.slice(0, 200),
      language: language.value,
      user_agent: navigator.userAgent.slice(0, 500),
      ...(life && { city: life.city, day: life.day, seed: life.seed }),
    };
    await api.post("/api/street/feedback", { body });
    toast(say("feedbackSent"));
    setText("");
    setIsOpen(false);
  }

  const send = useAction(submit, (refusal) => setError(explain(refusal)));
  const kinds: [typeof kind, string][] = [
    ["bug", say("bug")],
    ["idea", say("idea")],
  ];
  return (
    <>
      {life ? (
        <IconButton icon={MessageSquare} label={say("feedback")} onClick={() => setIsOpen(true)} />
      ) : (
        <Button variant="quiet" icon={MessageSquare} onClick={() => setIsOpen(true)}>
          {say("feedback")}
        </Button>
      )}
      {isOpen && (
        <Panel title={say("feedback")} onClose={() => setIsOpen(false)}>
          <Options label={say("feedbackKind")} options={kinds} value={kind} onChange={setKind} />
          <label class={css.writing}>
            {say("feedbackText")}
            <textarea
              rows={4}
              maxLength={1000}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <Field label={say("contact")} value={contact} maxLength={200} onValue={setContact} />
          <small class="muted">{say("feedbackHelp")}</small>
          {error && <Notice urgent text={error} />}
          <Button busy={send.busy} onClick={send.run}>
            {say("send")}
          </Button>
        </Panel>
      )}
    </>
  );
}
