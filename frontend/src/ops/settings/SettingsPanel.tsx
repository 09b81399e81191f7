import { Power } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Card, Empty, Field, Loaded, useLoad } from "../../shell";
import parts from "../parts.module.css";
import { spelledOut } from "../wording";
import type { Group, Setting } from "./change";
import { SettingRow } from "./SettingRow";

const SWITCHES = "switches";
const HAS_OWN_PANEL = "legal";

/** The groups with only their matching settings, and the switches first. */
function matching(groups: Group[], search: string): Group[] {
  const wanted = spelledOut(search.trim()).toLowerCase();
  const matches = (group: Group, { name, meaning }: Setting) =>
    spelledOut(`${group.group} ${name} ${meaning}`).toLowerCase().includes(wanted);
  return groups
    .filter(({ group }) => group !== HAS_OWN_PANEL)
    .map((group) => ({ ...group, settings: group.settings.filter((each) => matches(group, each)) }))
    .filter((group) => group.settings.length > 0)
    .sort((first, second) => Number(second.group === SWITCHES) - Number(first.group === SWITCHES));
}

function GroupCard({ group, onChanged }: { group: Group; onChanged: () => void }): VNode {
  return (
    <Card title={spelledOut(group.group)} icon={group.group === SWITCHES ? Power : undefined}>
      {group.per_round && <p class="muted">Changes apply from the next round.</p>}
      <div>
        {group.settings.map((setting) => (
          <SettingRow key={setting.name} group={group} setting={setting} onChanged={onChanged} />
        ))}
      </div>
    </Card>
  );
}

export default function SettingsPanel(): VNode {
  const [search, setSearch] = useState("");
  const all = useLoad(() => api.get("/api/ops/settings"));
  const found = all.data && matching(all.data.groups, search);
  return (
    <>
      <Field label="Find a setting" type="search" value={search} onValue={setSearch} />
      <Loaded
        load={{ ...all, data: found }}
        isEmpty={(groups) => groups.length === 0}
        empty={<Empty title="No setting matches" />}
      >
        {(groups) => (
          <div class={parts.flowing}>
            {groups.map((group) => (
              <GroupCard key={group.group} group={group} onChanged={all.reload} />
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}
