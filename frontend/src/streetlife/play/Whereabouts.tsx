import type { VNode } from "preact";
import type { Life } from "../engine/life";
import { PHASES } from "../engine/vocabulary";
import { Flag } from "../parts/Flag";
import { useRules } from "../rulebook/useRules";
import { PixelScene } from "../scene/PixelScene";
import type { Picture } from "../scene/picture";
import { calendarDate, money, nameOf, read, say } from "../words";
import css from "./Play.module.css";

/** The scene, and under it the day, the place and the money. */
export function Whereabouts({ life }: { life: Life }): VNode {
  const rules = useRules();
  const [city, spot, festival] = [rules.cityOf(life), rules.spotOf(life), rules.festivalOf(life)];
  const picture: Picture = {
    city: city.id,
    spot: spot.id,
    scene: spot.scene,
    phase: life.phase,
    weather: life.weather,
    festival: festival !== undefined,
    person: { from: life.cities[0], name: life.name, age: rules.ageOf(life) },
    doing: life.lastAction,
    dog: life.companion,
  };
  return (
    <>
      <PixelScene picture={picture} label={`${nameOf(life)}, ${read(spot, "name")}`} />
      <header class={css.whereabouts}>
        <div>
          <h2>
            {say("day", { day: life.day })} · {say(PHASES[life.phase])}
          </h2>
          <small>
            <Flag city={city.id} /> {read(spot, "name")}, {read(city, "name")} ·{" "}
            {calendarDate(life.firstDate, life.day)} · {say(life.weather)}
            {festival && <b> · {read(festival, "name")}</b>}
          </small>
        </div>
        <div class={css.money}>
          <b title={say("cash")}>{money(city, life.cash)}</b>
          {life.stash > 0 && (
            <small>
              {say("stash")} {money(city, life.stash)}
            </small>
          )}
        </div>
      </header>
    </>
  );
}
