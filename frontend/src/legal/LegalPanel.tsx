import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../ops/Form";
import parts from "../ops/parts.module.css";
import { change, type Group } from "../ops/settings/change";
import { spelledOut } from "../ops/wording";
import { api, Card, Field, Loaded, Progress, toast, useLoad } from "../shell";
import { LegalLinks } from "./links";

function Blanks({ group, onSaved }: { group: Group; onSaved: () => void }): VNode {
  const [typed, setTyped] = useState<Record<string, string>>({});

  async function save(): Promise<void> {
    for (const setting of group.settings) {
      const value = typed[setting.name]?.trim() ?? setting.latest;
      if (value !== setting.latest) await change(group, setting, value);
    }
    onSaved();
    toast("Saved. The pages show it within a minute.", "good");
  }

  return (
    <Form action="Save" onSubmit={save}>
      {group.settings.map(({ name, meaning, latest }) => (
        <Field
          key={name}
          label={spelledOut(name)}
          hint={meaning}
          maxLength={200}
          value={typed[name] ?? String(latest)}
          onValue={(value) => setTyped((before) => ({ ...before, [name]: value }))}
        />
      ))}
    </Form>
  );
}

function Standing({ group: { settings } }: { group: Group }): VNode {
  const filled = settings.filter(({ latest }) => String(latest).trim()).length;
  const isComplete = filled === settings.length;
  return (
    <Card
      title={`${filled} of ${settings.length} blanks filled`}
      tone={isComplete ? "money" : "gold"}
    >
      <Progress label="Blanks filled" value={filled} max={settings.length} />
      <p>
        {!isComplete && "Until all are, each page says that it is a draft. "}
        The pages describe what the game does, but no lawyer has read them. Have them checked for
        the countries that you serve.
      </p>
      <LegalLinks />
    </Card>
  );
}

export default function LegalPanel(): VNode {
  const load = useLoad(() => api.get("/api/ops/settings"));
  return (
    <Loaded load={load}>
      {({ groups }) => {
        const [legal] = groups.filter(({ group }) => group === "legal");
        return (
          <div class={parts.columns}>
            <Standing group={legal} />
            <Card title="Your details">
              <Blanks group={legal} onSaved={load.reload} />
            </Card>
          </div>
        );
      }}
    </Loaded>
  );
}
