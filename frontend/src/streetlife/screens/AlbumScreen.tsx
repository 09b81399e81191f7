import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ApiError, Button, Field, Progress, toast, useAction, useLoad } from "../../shell";
import { ENDINGS } from "../content";
import { albumCode, mergeAlbum, syncAlbum } from "../device/album";
import { career, pastLives } from "../device/history";
import type { Ending } from "../engine/vocabulary";
import { CopyButton } from "../parts/CopyButton";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { Page } from "../parts/Page";
import css from "../parts/Street.module.css";
import { explain, read, say, tell, whoLived } from "../words";
import collections from "./Collections.module.css";

function AlbumEntry({ ending, isFound }: { ending: Ending; isFound: boolean }): VNode {
  const isSecret = ending.hidden && !isFound;
  const past = pastLives.value.find(({ summary }) => summary.ending === ending.id);
  const title = isSecret ? say("secretEnding") : read(ending, "title");
  return (
    <li data-found={isFound}>
      {isFound ? (
        <Icon name={ending.icon} />
      ) : (
        <Lock size={22} role="img" aria-label={say("notFound")} />
      )}
      <b>{past ? <a href={`/spare-change/end/${past.key}`}>{title}</a> : title}</b>
      {!isSecret && <small>{say(`rarity.${ending.rarity}`)}</small>}
      {past && <q>{tell(whoLived(past.summary), ending, "line")}</q>}
    </li>
  );
}

function Recovery(): VNode {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<ApiError>();
  const syncing = useLoad(syncAlbum);
  const merge = useAction(async (code: string | null) => {
    setRefusal(undefined);
    await mergeAlbum(code);
    if (code) toast(say("albumRestored"));
    setTyped("");
  }, setRefusal);
  const error = refusal ?? syncing.error;
  return (
    <>
      <h2>{say("recoveryCode")}</h2>
      <p class="muted">{say("recoveryHelp")}</p>
      {albumCode.value ? (
        <>
          <code class={css.code}>{albumCode.value}</code>
          <CopyButton label={say("copyCode")} text={albumCode.value} />
        </>
      ) : (
        <Button variant="secondary" busy={merge.busy} onClick={() => merge.run(null)}>
          {say("makeCode")}
        </Button>
      )}
      <Field label={say("otherCode")} value={typed} maxLength={40} onValue={setTyped} />
      <Button variant="secondary" disabled={!typed.trim()} onClick={() => merge.run(typed)}>
        {say("restoreAlbum")}
      </Button>
      {error && (
        <Notice urgent text={error.code === "not_found" ? say("unknownCode") : explain(error)} />
      )}
    </>
  );
}

export function AlbumScreen(): VNode {
  const all = Object.values(ENDINGS);
  const found = all.filter(({ id }) => career.value.endings.includes(id));
  const shelf = (heading: string, endings: Ending[]) => (
    <>
      <h2>{heading}</h2>
      <ul class={collections.album}>
        {endings
          .toSorted((one, other) => Number(found.includes(other)) - Number(found.includes(one)))
          .map((ending) => (
            <AlbumEntry key={ending.id} ending={ending} isFound={found.includes(ending)} />
          ))}
      </ul>
    </>
  );
  return (
    <Page title={say("album")} wide>
      <p>{say("foundOf", { found: found.length, all: all.length })}</p>
      <Progress label={say("album")} value={found.length} max={all.length} />
      {shelf(
        say("escaped"),
        all.filter(({ death }) => !death),
      )}
      {shelf(
        say("died"),
        all.filter(({ death }) => death),
      )}
      <section class={css.narrow}>
        <Recovery />
      </section>
    </Page>
  );
}
