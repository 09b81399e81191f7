import { api, type Schemas } from "../../shell";

export type Group = Schemas["SettingGroupView"];
export type Setting = Schemas["SettingView"];

export const HUNDREDTHS = "Amounts of mint are in hundredths: 10,000 is ₥100.";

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

export function shown(value: Setting["value"]): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  return value.toLocaleString("en");
}
