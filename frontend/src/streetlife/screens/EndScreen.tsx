import { BadgeCheck, Film, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { Button, navigate, Row, useLoad } from "../../shell";
import { syncAlbum } from "../device/album";
import { beginAgain } from "../device/current";
import type { PastLife } from "../device/history";
import { rank } from "../device/ranking";
import { language } from "../device/settings";
import { Keepsakes } from "../keepsake/Keepsakes";
import { CopyButton } from "../parts/CopyButton";
import { Elsewhere } from "../parts/Elsewhere";
import { Notice } from "../parts/Notice";
import { Page } from "../parts/Page";
import css from "../parts/Street.module.css";
import { useAbandon } from "../parts/useAbandon";
import { TODAYS_RULES } from "../rulebook/shelf";
import { Rules, useRulesOf } from "../rulebook/useRules";
import { explain, say, type Word } from "../words";
import { JustEarned } from "./AchievementsScreen";
import { Feedback } from "./Feedback";
import { HowItEnded, HowItWent, Particulars } from "./LifeSummary";

function Standing({ past }: { past: PastLife }): VNode {
  const ranking = useLoad(() => rank(past), [past.key]);
  if (past.id === null) return <p class="muted">{say("unranked")}</p>;
  if (past.verdict === "ranked") {
    return (
      <p class={css.verified} role="status">
        <BadgeCheck size={20} aria-hidden="true" /> {say("verified")}
      </p>
    );
  }
  if (past.verdict) return <Notice text={say(`refused.${past.verdict}` as Word)} />;
  if (!ranking.error) return <p class="muted">{say("verifying")}</p>;
  return <Notice text={`${say("notSent")} ${explain(ranking.error)}`} retry={ranking.reload} />;
}

export function EndScreen({ past }: { past: PastLife }): VNode {
  const { summary, score } = past;
  const { rules = TODAYS_RULES } = useRulesOf(past.rules);
  const { ask, question } = useAbandon();
  // If this fails, the album tries again when it is opened.
  useLoad(syncAlbum, [past.key]);
  const link = `${location.origin}/api/public/street/lives/${past.id}/share/${language.value}`;
  const watch = () => navigate(`/spare-change/replay/${past.key}`);
  return (
    <Rules.Provider value={rules}>
      <Page wide>
        <div class={css.spread}>
          <section>
            <HowItEnded summary={summary} />
            <Particulars summary={summary} score={score} />
            <Standing past={past} />
          </section>
          <section class={css.beside}>
            <JustEarned ids={past.earned} />
            <Button size="large" onClick={() => navigate("/spare-change")}>
              {say("anotherLife")}
            </Button>
            <Row>
              <Button wide size="small" variant="secondary" icon={Film} onClick={watch}>
                {say("watch")}
              </Button>
              <Button
                wide
                size="small"
                variant="secondary"
                icon={RotateCcw}
                onClick={() => ask(() => beginAgain(past))}
              >
                {say("liveAgain")}
              </Button>
            </Row>
            <Keepsakes summary={summary} score={score.total} />
            {past.verdict === "ranked" && <CopyButton label={say("copyLink")} text={link} />}
          </section>
          <section>
            <HowItWent summary={summary} />
            <Elsewhere />
            <small class="muted">{say("outreach")}</small>
            <Feedback />
          </section>
        </div>
        {question}
      </Page>
    </Rules.Provider>
  );
}
