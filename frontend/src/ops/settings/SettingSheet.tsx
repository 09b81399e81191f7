import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field, Sheet, Stack, Tabs, toast } from "../../shell";
import { ActionLog } from "../ActionLog";
import { Form } from "../Form";
import { spelledOut } from "../wording";
import { change, type Group, type Setting, shown } from "./change";

/** What is stored for each 1 that is typed. */
function scaleOf(setting: Setting): number {
  return setting.is_mint ? 100 : 1;
}

interface ValueProps {
  setting: Setting;
  typed: string;
  onTyped: (typed: string) => void;
}

function ValueField({ setting, typed, onTyped }: ValueProps): VNode {
  const { low, high } = setting;
  const choices = typeof setting.default === "boolean" ? [true, false] : setting.choices;
  if (choices.length > 0) {
    const tabs = choices.map((choice) => ({ id: String(choice), label: shown(setting, choice) }));
    return <Tabs label="Value" tabs={tabs} value={typed} onChange={onTyped} />;
  }
  const bounds =
    low !== null && high !== null ? `From ${shown(setting, low)} to ${shown(setting, high)}. ` : "";
  const numeric = {
    type: "number" as const,
    min: low === null ? undefined : low / scaleOf(setting),
    max: high === null ? undefined : high / scaleOf(setting),
    step: setting.is_mint ? 0.01 : "any",
    required: true,
  };
  return (
    <Field
      label={setting.is_mint ? "Value, in mint" : "Value"}
      hint={`${bounds}The default is ${shown(setting, setting.default) || "empty"}.`}
      value={typed}
      onValue={onTyped}
      {...(typeof setting.default === "number" ? numeric : {})}
    />
  );
}

function parsed(setting: Setting, typed: string): Setting["value"] {
  if (typeof setting.default === "boolean") return typed === "true";
  if (setting.is_mint) return Math.round(Number(typed) * scaleOf(setting));
  return typeof setting.default === "number" ? Number(typed) : typed;
}

interface SettingSheetProps {
  group: Group;
  setting: Setting;
  onChanged: () => void;
  onClose: () => void;
}

export function SettingSheet({ group, setting, onChanged, onClose }: SettingSheetProps): VNode {
  const [typed, setTyped] = useState(
    String(setting.is_mint ? Number(setting.latest) / scaleOf(setting) : setting.latest),
  );
  const [reason, setReason] = useState("");

  async function save(): Promise<void> {
    await change(group, setting, parsed(setting, typed), reason);
    onChanged();
    onClose();
    toast(group.per_round ? "Saved. It applies from the next round." : "Saved.", "good");
  }

  return (
    <Sheet title={spelledOut(setting.name)} onClose={onClose}>
      <Stack>
        <p>{setting.meaning}</p>
        <Form action="Save" onSubmit={save}>
          <ValueField setting={setting} typed={typed} onTyped={setTyped} />
          <Field label="Reason (optional)" value={reason} onValue={setReason} maxLength={200} />
        </Form>
        <h3>History</h3>
        <ActionLog subject={`setting/${group.group}.${setting.name}`} />
      </Stack>
    </Sheet>
  );
}
