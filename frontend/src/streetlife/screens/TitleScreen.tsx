import { CalendarDays, Play, Settings } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, cx, Field, me, navigate, Row, useAction } from "../../shell";
import { begin, current, openUnfinished, rulesMissing, unfinished } from "../device/current";
import { guestName } from "../device/settings";
import { Elsewhere } from "../parts/Elsewhere";
import { Notice } from "../parts/Notice";
import { LanguageButton } from "../parts/Page";
import css from "../parts/Street.module.css";
import { useAbandon } from "../parts/useAbandon";
import { PixelScene } from "../scene/PixelScene";
import type { Picture } from "../scene/picture";
import { explain, nameOf, say } from "../words";
import { Feedback } from "./Feedback";
import { VersionBar } from "./VersionBar";

const COVER: Picture = {
  city: "bangkok",
  spot: "cover",
  scene: "river",
  phase: 1,
  weather: "clear",
  person: { from: "bangkok", name: 2, age: 40 },
  dog: true,
};

function Resume(): VNode | null {
  const life = current.value?.life;
  if (rulesMissing.value) return <Notice text={say("rulesMissing")} retry={openUnfinished} />;
  if (!life) return unfinished.value && <p class="muted">{say("loading")}</p>;
  return (
    <Button size="large" icon={Play} onClick={() => navigate("/spare-change/play")}>
      {say("resume", { name: nameOf(life), day: life.day })}
    </Button>
  );
}

export function TitleScreen(): VNode {
  const [error, setError] = useState<string>();
  const { ask, question } = useAbandon();
  const start = useAction(begin, (refusal) => setError(explain(refusal)));

  function roll(daily: boolean): void {
    setError(undefined);
    ask(() => start.run(daily));
  }

  return (
    <main class={cx(css.column, css.wide)}>
      <div class={css.bar}>
        <a href="/">{say("toNewtown")}</a>
        <LanguageButton />
      </div>
      <div class={css.spread}>
        <section>
          <PixelScene picture={COVER} label={say("tagline")} />
          <h1 class={css.heading}>{say("title")}</h1>
          <p>{say("tagline")}</p>
        </section>
        <section class={css.beside}>
          <Resume />
          {me.value ? (
            <p class="muted">{say("playingAs", { name: me.value.name })}</p>
          ) : (
            <Field
              label={say("yourName")}
              value={guestName.value}
              maxLength={24}
              enterKeyHint="go"
              onKeyDown={(event) => {
                if (event.key === "Enter" && !event.isComposing) roll(false);
              }}
              onValue={(name) => {
                guestName.value = name;
              }}
            />
          )}
          {error && <Notice urgent text={error} />}
          <Button
            size="large"
            variant={unfinished.value ? "secondary" : "primary"}
            busy={start.busy}
            onClick={() => roll(false)}
          >
            {say("begin")}
          </Button>
          <Row>
            <Button
              wide
              size="small"
              variant="secondary"
              icon={CalendarDays}
              onClick={() => roll(true)}
            >
              {say("daily")}
            </Button>
            <Button
              wide
              size="small"
              variant="secondary"
              icon={Settings}
              onClick={() => navigate("/spare-change/settings")}
            >
              {say("settings")}
            </Button>
          </Row>
          <small class="muted">{say("dailyRule")}</small>
          <Elsewhere />
          <VersionBar />
        </section>
        <section>
          <small class="muted">{say("contentNote")}</small>
          <small class="muted">{say("outreach")}</small>
          <Feedback />
        </section>
      </div>
      {question}
    </main>
  );
}
