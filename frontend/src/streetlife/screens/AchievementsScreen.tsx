import { Award, Lock } from "lucide-preact";
import type { VNode } from "preact";
import { Progress } from "../../shell";
import { ACHIEVEMENTS, type Achievement } from "../achievements";
import { CITIES, ENDINGS } from "../content";
import { career } from "../device/history";
import { Swatch } from "../keepsake/Swatch";
import { THEME_IDS, THEMES, type ThemeId, themesFor } from "../keepsake/themes";
import { useThemes } from "../keepsake/useThemes";
import { Flag } from "../parts/Flag";
import { Numbers } from "../parts/Numbers";
import { Page } from "../parts/Page";
import { read, say } from "../words";
import css from "./Collections.module.css";

function Goal({ achievement }: { achievement: Achievement }): VNode {
  const isEarned = career.value.earned.includes(achievement.id);
  const progress = isEarned ? undefined : achievement.progress?.(career.value);
  const Mark = isEarned ? Award : Lock;
  return (
    <li data-found={isEarned}>
      <Mark size={22} role="img" aria-label={say(isEarned ? "earned" : "notYet")} />
      <div>
        <b>{read(achievement, "title")}</b>
        <small>{read(achievement, "text")}</small>
        {progress && progress.goal > 1 && (
          <div class={css.progress}>
            <Progress
              label={read(achievement, "title")}
              value={progress.done}
              max={progress.goal}
            />
            <small>{`${progress.done.toLocaleString()} / ${progress.goal.toLocaleString()}`}</small>
          </div>
        )}
      </div>
    </li>
  );
}

function PosterTheme({ id, isOwned }: { id: ThemeId; isOwned: boolean }): VNode {
  const count = THEMES[id].achievements;
  const how = count === undefined ? say("theme.bought") : say("theme.needs", { count });
  return (
    <li data-found={isOwned}>
      <Swatch theme={id} />
      <div>
        <b>{say(`theme.${id}`)}</b>
        <small>{isOwned ? say("theme.yours") : how}</small>
      </div>
    </li>
  );
}

/** What one life earned, and the poster themes that came with it. */
export function JustEarned({ ids }: { ids: string[] }): VNode | null {
  const earned = ACHIEVEMENTS.filter(({ id }) => ids.includes(id));
  if (earned.length === 0) return null;
  const before = Math.max(0, career.value.earned.indexOf(ids[0]));
  const themes = themesFor(before + ids.length, []).slice(themesFor(before, []).length);
  return (
    <>
      <h2>{say("justEarned")}</h2>
      <ul class={css.goals}>
        {earned.map((each) => (
          <Goal key={each.id} achievement={each} />
        ))}
        {themes.map((id) => (
          <PosterTheme key={id} id={id} isOwned />
        ))}
      </ul>
    </>
  );
}

export function AchievementsScreen(): VNode {
  const { lives, escapes, days, bestScore, cities, endings, earned } = career.value;
  const themes = useThemes();
  const goals = (scope: Achievement["scope"]) => (
    <>
      <h2>{say(`scope.${scope}`)}</h2>
      <ul class={css.goals}>
        {ACHIEVEMENTS.filter((each) => each.scope === scope).map((each) => (
          <Goal key={each.id} achievement={each} />
        ))}
      </ul>
    </>
  );
  return (
    <Page title={say("achievements")} wide>
      <p>{say("earnedOf", { earned: earned.length, all: ACHIEVEMENTS.length })}</p>
      <Progress label={say("achievements")} value={earned.length} max={ACHIEVEMENTS.length} />
      <Numbers
        numbers={[
          ["livesPlayed", lives],
          ["escaped", escapes],
          ["totalDays", days],
          ["bestScore", bestScore],
          ["citiesSeen", `${cities.length} / ${Object.keys(CITIES).length}`],
          ["endingsReached", `${endings.length} / ${Object.keys(ENDINGS).length}`],
        ]}
      />
      {goals("career")}
      <ul class={css.cities} aria-label={say("citiesSeen")}>
        {Object.values(CITIES).map((city) => (
          <li key={city.id} data-found={cities.includes(city.id)}>
            <Flag city={city.id} /> {read(city, "name")}
            {!cities.includes(city.id) && <span class="visually-hidden">{say("notYet")}</span>}
          </li>
        ))}
      </ul>
      {goals("life")}
      <h2>{say("posterThemes")}</h2>
      <ul class={css.goals}>
        {THEME_IDS.map((id) => (
          <PosterTheme key={id} id={id} isOwned={themes.includes(id)} />
        ))}
      </ul>
    </Page>
  );
}
