import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, myId, Row, useLoad } from "../../shell";
import { ENDINGS } from "../content";
import { Options } from "../parts/Options";
import { paintScene } from "../scene/paint";
import { SCENE_HEIGHT, SCENE_WIDTH } from "../scene/pixels";
import { lastScene, type Summary, whoLived } from "../screens/LifeSummary";
import { nameOf, placeOf, say, tell } from "../words";
import { type Keepsake, paintKeepsake, SIZES, THEMES } from "./paint";

type Theme = Keepsake["theme"];

function blank(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

function save(summary: Summary, size: Keepsake["size"], theme: Theme): void {
  const [who, ending] = [whoLived(summary), ENDINGS[summary.ending]];
  const [scene, sheet] = [blank(SCENE_WIDTH, SCENE_HEIGHT), blank(SIZES[size][0], SIZES[size][1])];
  const line = `“${tell(who, ending, "line")}”`;
  paintScene(scene, lastScene(summary));
  paintKeepsake(sheet, {
    size,
    theme,
    scene: scene.canvas,
    title: tell(who, ending, "title"),
    paragraphs: size === "poster" ? [tell(who, ending, "epitaph"), line] : [line],
    footer: [nameOf(who), placeOf(who).city, say("day", { day: summary.days }), say("title")].join(
      " · ",
    ),
  });
  const link = document.createElement("a");
  link.href = sheet.canvas.toDataURL("image/png");
  link.download = `spare-change-${size}.png`;
  link.click();
}

/** A card for any life, and a poster for one that got out. */
export function Keepsakes({ summary }: { summary: Summary }): VNode {
  const [theme, setTheme] = useState<Theme>("dusk");
  const prizes = useLoad(
    async () => (myId.value ? api.get("/api/arcade/prizes") : null),
    [myId.value],
  );
  const themes: Theme[] = (Object.keys(THEMES) as Theme[]).filter(
    (each) => each === "dusk" || prizes.data?.poster_themes.includes(each),
  );
  const sizes: Keepsake["size"][] = summary.fate === "escaped" ? ["card", "poster"] : ["card"];
  return (
    <>
      {themes.length > 1 && (
        <Options
          label={say("keepsake.theme")}
          options={themes.map((each) => [each, say(`keepsake.${each}`)])}
          value={theme}
          onChange={setTheme}
        />
      )}
      <Row>
        {sizes.map((size) => (
          <Button
            key={size}
            wide
            variant="secondary"
            icon={Download}
            onClick={() => save(summary, size, theme)}
          >
            {say(`keepsake.${size}`)}
          </Button>
        ))}
      </Row>
    </>
  );
}
