import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ApiError, Button, Field, toast, useAction, useLoad } from "../../shell";
import { ENDINGS } from "../content";
import { albumCode, mergeAlbum, syncAlbum } from "../device/album";
import { career } from "../device/history";
import type { Ending } from "../engine/vocabulary";
import { CopyButton } from "../parts/CopyButton";
import { Icon } from "../parts/Icon";
import { Page } from "../parts/Page";
import css from "../parts/Street.module.css";
import { explain, read, say } from "../words";

function AlbumEntry({ ending, isFound }: { ending: Ending; isFound: boolean }): VNode {
  const isSecret = ending.hidden && !isFound;
  return (
    <li data-found={isFound}>
      {isFound ? <Icon name={ending.icon} /> : <Lock size={22} aria-label={say("notFound")} />}
      <b>{isSecret ? say("secretEnding") : read(ending, "title")}</b>
      {!isSecret && <small>{say(`rarity.${ending.rarity}`)}</small>}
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
        <p class={css.notice} role="alert">
          {error.code === "not_found" ? say("unknownCode") : explain(error)}
        </p>
      )}
    </>
  );
}

export function AlbumScreen(): VNode {
  const all = Object.values(ENDINGS);
  const found = all.filter(({ id }) => career.kept.value.endings.includes(id));
  const missing = all.filter((ending) => !found.includes(ending));
  return (
    <Page title={say("album")}>
      <p>{say("foundOf", { found: found.length, all: all.length })}</p>
      <ul class={css.album}>
        {[...found, ...missing].map((ending) => (
          <AlbumEntry key={ending.id} ending={ending} isFound={found.includes(ending)} />
        ))}
      </ul>
      <Recovery />
    </Page>
  );
}
