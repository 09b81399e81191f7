import { Download, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Row } from "../../shell";
import { ENDINGS } from "../content";
import type { Summary } from "../device/history";
import { language, posterTheme } from "../device/settings";
import { download } from "../parts/download";
import { Options } from "../parts/Options";
import { lastScene } from "../scene/lastScene";
import { paintScene } from "../scene/paint";
import { SCENE_HEIGHT, SCENE_WIDTH } from "../scene/pixels";
import { nameOf, placeOf, say, tell, whoLived } from "../words";
import css from "./Keepsakes.module.css";
import { FONTS, type Keepsake, paintKeepsake, SIZES } from "./paint";
import { Swatch } from "./Swatch";
import { THEME_IDS } from "./themes";
import { useThemes } from "./useThemes";

type Size = Keepsake["size"];

function wording(summary: Summary, size: Size, score: number) {
  const [who, ending] = [whoLived(summary), ENDINGS[summary.ending]];
  const line = `“${tell(who, ending, "line")}”`;
  const place = placeOf(who);
  const figures = `${say("days", { days: summary.days })} · ${say("score")} ${score.toLocaleString()}`;
  return {
    heading: `${say("aged", { name: nameOf(who), age: summary.age })} · ${place.spot}, ${place.city}`,
    title: tell(who, ending, "title"),
    paragraphs: size === "poster" ? [tell(who, ending, "epitaph"), line] : [line],
    footer: `${say("title")} · ${figures}`,
  };
}

function sceneOf(summary: Summary): HTMLCanvasElement {
  const size = { width: SCENE_WIDTH, height: SCENE_HEIGHT };
  const scene = Object.assign(document.createElement("canvas"), size);
  paintScene(scene.getContext("2d") as CanvasRenderingContext2D, lastScene(summary));
  return scene;
}

/** A canvas does not wait for a font, as a page does. */
function fontsReady(): Promise<unknown> {
  return Promise.allSettled(
    [500, 700].map((weight) => document.fonts.load(`${weight} 1em ${FONTS}`, "กa")),
  );
}

function asFile(sheet: HTMLCanvasElement | null, size: Size, use: (png: File) => unknown): void {
  sheet?.toBlob(
    (png) => png && use(new File([png], `spare-change-${size}.png`, { type: png.type })),
  );
}

/** A card for any life, and a poster for one that got out. */
export function Keepsakes({ summary, score }: { summary: Summary; score: number }): VNode {
  const hasPoster = summary.fate === "escaped";
  const [size, setSize] = useState<Size>(hasPoster ? "poster" : "card");
  const [file, setFile] = useState<File>();
  const sheet = useRef<HTMLCanvasElement>(null);
  const themes = useThemes();
  const theme = themes.find((each) => each === posterTheme.value) ?? "dusk";

  useEffect(() => {
    let isWanted = true;
    setFile(undefined);
    void fontsReady().then(() => {
      const canvas = sheet.current?.getContext("2d");
      if (!canvas || !isWanted) return;
      const words = wording(summary, size, score);
      paintKeepsake(canvas, { size, theme, scene: sceneOf(summary), ...words });
      // Made ahead, since a phone shares only straight after a tap.
      if ("canShare" in navigator) asFile(canvas.canvas, size, (png) => isWanted && setFile(png));
    });
    return () => {
      isWanted = false;
    };
  }, [size, theme, score, language.value]);

  const sizes = (["poster", "card"] as const).map((id): [Size, string] => [
    id,
    say(`keepsake.${id}`),
  ]);
  const shared = file && { files: [file] };
  return (
    <>
      {hasPoster && (
        <Options label={say("keepsake")} options={sizes} value={size} onChange={setSize} />
      )}
      <div role="img" aria-label={say(`keepsake.${size}`)}>
        <canvas ref={sheet} class={css.sheet} width={SIZES[size][0]} height={SIZES[size][1]} />
      </div>
      <fieldset class={css.themes}>
        <legend>
          {say("keepsake.theme")}: {say(`theme.${theme}`)}
        </legend>
        {themes.map((id) => (
          <button
            key={id}
            type="button"
            aria-label={say(`theme.${id}`)}
            aria-pressed={id === theme}
            onClick={() => {
              posterTheme.value = id;
            }}
          >
            <Swatch theme={id} />
          </button>
        ))}
        {themes.length < THEME_IDS.length && (
          <a href="/spare-change/achievements">{say("keepsake.more")}</a>
        )}
      </fieldset>
      <Row>
        <Button
          wide
          variant="secondary"
          icon={Download}
          onClick={() => fontsReady().then(() => asFile(sheet.current, size, download))}
        >
          {say("keepsake.save")}
        </Button>
        {shared && navigator.canShare?.(shared) && (
          <Button
            wide
            variant="secondary"
            icon={Share2}
            onClick={() => navigator.share(shared).catch(() => undefined)}
          >
            {say("keepsake.share")}
          </Button>
        )}
      </Row>
    </>
  );
}
