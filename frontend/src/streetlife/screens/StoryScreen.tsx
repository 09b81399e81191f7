import type { VNode } from "preact";
import { api, Button, navigate, type Schemas, useLoad } from "../../shell";
import type { Summary } from "../device/history";
import { Online } from "../parts/Online";
import { Page } from "../parts/Page";
import { TODAYS_RULES } from "../rulebook/shelf";
import { Rules, useRulesOf } from "../rulebook/useRules";
import { say } from "../words";
import { HowItEnded, HowItWent, Particulars } from "./LifeSummary";

interface StoryProps {
  id: string;
  /** Whether it sits under another page's heading. */
  inset?: boolean;
}

function Told({ story, inset }: { story: Schemas["LifeStory"]; inset?: boolean }): VNode {
  const { line, timeline, score } = story;
  const { rules = TODAYS_RULES } = useRulesOf(story.rules_version);
  // The server's schema says null where the engine leaves a field out.
  const summary = { ...line.facts, timeline } as Summary;
  return (
    <Rules.Provider value={rules}>
      <HowItEnded summary={summary} as={inset ? "h2" : "h1"} />
      {line.name && line.who && (
        <a href={`/spare-change/boards?tab=players&who=${line.who}`}>
          {say("livedBy", { name: line.name })}
        </a>
      )}
      <Particulars summary={summary} score={score} />
      {timeline.length > 0 ? (
        <HowItWent summary={summary} />
      ) : (
        <p class="muted">{say("storyTomorrow")}</p>
      )}
    </Rules.Provider>
  );
}

/** Anybody's finished life, as the server replayed it. */
export function Story({ id, inset }: StoryProps): VNode {
  const story = useLoad(
    () => api.get("/api/public/street/lives/{id}", { params: { path: { id } } }),
    [id],
  );
  return <Online load={story}>{(data) => <Told story={data} inset={inset} />}</Online>;
}

export function StoryScreen({ id }: { id: string }): VNode {
  return (
    <Page>
      <Story id={id} />
      <Button size="large" onClick={() => navigate("/spare-change")}>
        {say("yourOwnLife")}
      </Button>
      <Button variant="quiet" onClick={() => navigate("/spare-change/boards")}>
        {say("boards")}
      </Button>
    </Page>
  );
}
