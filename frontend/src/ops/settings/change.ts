import { api, formatMint, type Schemas } from "../../shell";

export type Group = Schemas["SettingGroupView"];
export type Setting = Schemas["SettingView"];

export function change(
  group: Group,
  setting: Setting,
  value: Setting["value"],
  reason = "",
): Promise<Group> {
  return api.put("/api/ops/settings/{group}/{name}", {
    params: { path: { group: group.group, name: setting.name } },
    body: { value, reason },
  });
}

export function shown(setting: Setting, value: Setting["value"]): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  if (setting.is_mint) return formatMint(Number(value));
  return value.toLocaleString("en");
}
