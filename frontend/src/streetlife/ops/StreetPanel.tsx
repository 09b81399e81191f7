import type { VNode } from "preact";
import { Chart } from "../../ops/Chart";
import { usePages } from "../../ops/usePages";
import { api, Button, Card, formatDay, Loaded, type Schemas, useLoad } from "../../shell";
import { Entry } from "./Entry";

function Older({ older }: { older?: ReturnType<typeof usePages>["older"] }): VNode | null {
  if (!older) return null;
  return (
    <Button variant="quiet" busy={older.busy} onClick={older.run}>
      Show more
    </Button>
  );
}

function circumstances(message: Schemas["ReceivedFeedback"]): string {
  const { kind, sent_at, contact, page, language, city, day, seed, user_agent } = message;
  const life = city && `${city}, day ${day}, seed ${seed}`;
  const parts = [kind, formatDay(sent_at), contact, page, language, life, user_agent];
  return parts.filter(Boolean).join(" · ");
}

function Feedback(): VNode {
  const { load, older } = usePages(
    (before) => api.get("/api/ops/street/feedback", { params: { query: { before } } }),
    [],
  );
  const save = (id: string, done: boolean) =>
    api.put("/api/ops/street/feedback/{id}", { params: { path: { id } }, body: { done } });
  return (
    <Card title="Feedback">
      <Loaded load={load} isEmpty={([page]) => page.feedback.length === 0} empty="None yet.">
        {(pages) =>
          pages
            .flatMap((page) => page.feedback)
            .map((message) => (
              <Entry
                key={message.id}
                isSet={message.done}
                verbs={["Done", "Reopen"]}
                save={(done) => save(message.id, done)}
              >
                <b>{message.text}</b>
                <small>{circumstances(message)}</small>
              </Entry>
            ))
        }
      </Loaded>
      <Older older={older} />
    </Card>
  );
}

function Notes(): VNode {
  const { load, older } = usePages(
    (before) => api.get("/api/ops/street/notes", { params: { query: { before } } }),
    [],
  );
  const save = (id: string, hidden: boolean) =>
    api.put("/api/ops/street/notes/{id}", { params: { path: { id } }, body: { hidden } });
  return (
    <Card title="Street notes">
      <Loaded load={load} isEmpty={([page]) => page.notes.length === 0} empty="None yet.">
        {(pages) =>
          pages
            .flatMap((page) => page.notes)
            .map(({ id, text, name, city, written_at, hidden }) => (
              <Entry
                key={id}
                isSet={hidden}
                verbs={["Hide", "Restore"]}
                save={(to) => save(id, to)}
              >
                <b>{text}</b>
                <small>{[name ?? "No name", city, formatDay(written_at)].join(" · ")}</small>
              </Entry>
            ))
        }
      </Loaded>
      <Older older={older} />
    </Card>
  );
}

function Name({ player, isHidden }: { player: Schemas["StreetPlayer"]; isHidden: boolean }): VNode {
  const { who, name, started, best_score } = player;
  const save = (hidden: boolean) =>
    api.put("/api/ops/street/names/{who}", { params: { path: { who } }, body: { hidden } });
  return (
    <Entry isSet={isHidden} verbs={["Hide", "Restore"]} save={save}>
      <b>{name}</b>
      <small>{`${started} begun · best score ${best_score}`}</small>
    </Entry>
  );
}

function Names({ hidden }: { hidden: boolean }): VNode {
  const { load, older } = usePages(
    (before) => api.get("/api/ops/street/names", { params: { query: { hidden, before } } }),
    [],
  );
  return (
    <Card title={hidden ? "Hidden names" : "Names"}>
      <Loaded load={load} isEmpty={([page]) => page.players.length === 0} empty="None.">
        {(pages) =>
          pages
            .flatMap((page) => page.players)
            .map((player) => <Name key={player.who} player={player} isHidden={hidden} />)
        }
      </Loaded>
      <Older older={older} />
    </Card>
  );
}

export default function StreetPanel(): VNode {
  return (
    <Loaded load={useLoad(() => api.get("/api/ops/street"))}>
      {({ days, lengths }) => (
        <>
          <Card title="The last 30 days">
            <Chart
              label="Players and lives by day"
              labels={days.map((day) => day.date)}
              series={[
                { name: "Players", tone: "brand", values: days.map((day) => day.players) },
                { name: "Begun", tone: "gold", values: days.map((day) => day.started) },
                { name: "Finished", tone: "money", values: days.map((day) => day.finished) },
              ]}
            />
          </Card>
          <Card title="How long lives last">
            <Chart
              label="Lives by length"
              labels={lengths.map((band) => `From day ${band.from_days}`)}
              series={[{ name: "Lives", tone: "brand", values: lengths.map((band) => band.lives) }]}
            />
          </Card>
          <Feedback />
          <Notes />
          <Names hidden={false} />
          <Names hidden />
        </>
      )}
    </Loaded>
  );
}
