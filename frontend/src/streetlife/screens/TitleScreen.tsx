import { CalendarDays, Play, Settings } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Field, me, navigate, Row, useAction } from "../../shell";
import { begin, current } from "../device/current";
import { guestName, language } from "../device/settings";
import { damaged } from "../device/storage";
import { Elsewhere } from "../parts/Elsewhere";
import { Panel } from "../parts/Panel";
import css from "../parts/Street.module.css";
import { PixelScene } from "../scene/PixelScene";
import type { Picture } from "../scene/paint";
import { explain, nameOf, say } from "../words";
import { Feedback } from "./Feedback";
import { SettingsForm } from "./SettingsForm";

const COVER: Picture = {
  spot: "cover",
  scene: "station",
  phase: 1,
  weather: "clear",
  person: 2,
  dog: true,
};

export function TitleScreen(): VNode {
  const [error, setError] = useState<string>();
  const [asking, setAsking] = useState<{ daily: boolean }>();
  const [showsSettings, setShowsSettings] = useState(false);
  const start = useAction(begin, (refusal) => setError(explain(refusal)));
  const life = current.value?.life;
  const ask = (daily: boolean) => (life ? setAsking({ daily }) : start.run(daily));

  function switchLanguage(): void {
    language.value = language.value === "th" ? "en" : "th";
  }

  function confirm(): void {
    void start.run(asking?.daily ?? false);
    setAsking(undefined);
  }

  return (
    <main class={css.column}>
      <Row spread>
        <a href="/">{say("toNewtown")}</a>
        <Button variant="quiet" size="small" onClick={switchLanguage}>
          {language.value === "th" ? "English" : "ไทย"}
        </Button>
      </Row>
      <PixelScene picture={COVER} label={say("tagline")} />
      <h1 class={css.heading}>{say("title")}</h1>
      <p>{say("tagline")}</p>
      {damaged.value && (
        <p class={css.notice} role="alert">
          {say("damaged")}
        </p>
      )}
      {life && (
        <Button size="large" icon={Play} onClick={() => navigate("/spare-change/play")}>
          {say("resume", { name: nameOf(life), day: life.day })}
        </Button>
      )}
      {me.value ? (
        <p class="muted">{say("playingAs", { name: me.value.name })}</p>
      ) : (
        <Field
          label={say("yourName")}
          value={guestName.value}
          maxLength={24}
          onValue={(name) => {
            guestName.value = name;
          }}
        />
      )}
      {error && <p role="alert">{error}</p>}
      <Button
        size="large"
        variant={life ? "secondary" : "primary"}
        busy={start.busy}
        onClick={() => ask(false)}
      >
        {say("begin")}
      </Button>
      <Row>
        <Button wide variant="secondary" icon={CalendarDays} onClick={() => ask(true)}>
          {say("daily")}
        </Button>
        <Button wide variant="secondary" icon={Settings} onClick={() => setShowsSettings(true)}>
          {say("settings")}
        </Button>
      </Row>
      <Elsewhere />
      <Feedback />
      <small class="muted">{say("contentNote")}</small>
      <small class="muted">{say("outreach")}</small>
      {showsSettings && (
        <Panel title={say("settings")} onClose={() => setShowsSettings(false)}>
          <SettingsForm />
        </Panel>
      )}
      {asking && life && (
        <Panel title={say("begin")} onClose={() => setAsking(undefined)}>
          <p>{say("abandon", { name: nameOf(life) })}</p>
          <Button onClick={confirm}>{say("yes")}</Button>
        </Panel>
      )}
    </main>
  );
}
