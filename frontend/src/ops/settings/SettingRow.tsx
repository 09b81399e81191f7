import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Chip, toast, useAction } from "../../shell";
import { spelledOut } from "../wording";
import { change, type Group, type Setting, shown } from "./change";
import css from "./SettingRow.module.css";
import { SettingSheet } from "./SettingSheet";

interface SettingRowProps {
  group: Group;
  setting: Setting;
  onChanged: () => void;
}

/** A switch flips with one tap, since it is for emergencies. The rest of the row opens its sheet. */
export function SettingRow({ group, setting, onChanged }: SettingRowProps): VNode {
  const { name, meaning, value, latest } = setting;
  const [isOpen, setOpen] = useState(false);
  const flip = useAction(async () => {
    await change(group, setting, !latest);
    toast(`${spelledOut(name)}: ${shown(setting, !latest).toLowerCase()}.`);
    onChanged();
  });
  const isSwitch = typeof latest === "boolean";

  return (
    <div class={css.row}>
      <button type="button" class={css.opener} onClick={() => setOpen(true)}>
        <span>
          <b>{spelledOut(name)}</b>
          <small>{meaning}</small>
          {value !== latest && <small>{shown(setting, value)} until the next round.</small>}
        </span>
        {!isSwitch && (
          <Chip tone={latest === setting.default ? "plain" : "brand"}>
            {shown(setting, latest)}
          </Chip>
        )}
      </button>
      {isSwitch && (
        <button
          type="button"
          role="switch"
          class={css.switch}
          aria-label={spelledOut(name)}
          aria-checked={latest}
          onClick={() => flip.run()}
        >
          {shown(setting, latest)}
        </button>
      )}
      {isOpen && (
        <SettingSheet
          group={group}
          setting={setting}
          onChanged={onChanged}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
