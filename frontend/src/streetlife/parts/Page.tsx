import { House } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button, cx, IconButton, navigate } from "../../shell";
import { language } from "../device/settings";
import { say } from "../words";
import css from "./Street.module.css";

export function HomeButton(): VNode {
  return (
    <IconButton icon={House} label={say("toTitle")} onClick={() => navigate("/spare-change")} />
  );
}

export function LanguageButton(): VNode {
  const other = language.value === "th" ? "en" : "th";
  const change = (): void => {
    language.value = other;
  };
  return (
    <Button variant="quiet" size="small" class={css.language} lang={other} onClick={change}>
      {other === "th" ? "ไทย" : "EN"}
    </Button>
  );
}

interface PageProps {
  /** Without it, the contents bring their own heading. */
  title?: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Page({ title, wide, children }: PageProps): VNode {
  return (
    <main class={cx(css.column, wide && css.wide)}>
      <div class={css.bar}>
        <HomeButton />
        {title && <h1>{title}</h1>}
        <LanguageButton />
      </div>
      {children}
    </main>
  );
}
