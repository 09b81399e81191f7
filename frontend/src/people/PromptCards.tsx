import { X } from "lucide-preact";
import { createPortal, type VNode } from "preact";
import { Button, duel, Face, IconButton, isLive, useAction } from "../shell";
import { openDialogs } from "../shell/ui/modals";
import css from "./PromptCards.module.css";
import { dismiss, type Prompt, prompts } from "./prompts";

export default function PromptCards(): VNode | null {
  if (isLive(duel.value)) return null;
  const cards = (
    <div class={css.cards} role="alert">
      {prompts.value
        .filter(({ isOpen }) => isOpen?.() ?? true)
        .map((prompt) => (
          <PromptCard key={prompt.from.id} prompt={prompt} />
        ))}
    </div>
  );
  // Nothing outside the topmost dialog can be tapped.
  const topmost =
    openDialogs.value.length > 0 && [...document.querySelectorAll("dialog[open]")].at(-1);
  return topmost ? createPortal(cards, topmost) : cards;
}

function PromptCard({ prompt }: { prompt: Prompt }): VNode {
  const { from, text, button } = prompt;
  const answer = useAction(async () => {
    await prompt.act();
    dismiss(prompt);
  });
  return (
    <div class={css.card}>
      <Face id={from.id} avatar={from.avatar} size={44} />
      <p>
        <b>{from.name}</b> {text}
      </p>
      <Button size="small" busy={answer.busy} onClick={() => answer.run()}>
        {button}
      </Button>
      <IconButton class={css.dismiss} icon={X} label="Dismiss" onClick={() => dismiss(prompt)} />
    </div>
  );
}
