import { api, myId, useLoad } from "../../shell";
import { career } from "../device/history";
import { type ThemeId, themesFor } from "./themes";

/** The themes that this device has earned, and those that the signed-in player has bought. */
export function useThemes(): ThemeId[] {
  const prizes = useLoad(
    async () => (myId.value ? api.get("/api/arcade/prizes") : null),
    [myId.value],
  );
  return themesFor(career.value.earned.length, prizes.data?.poster_themes ?? []);
}
