import { api, type Schemas } from "../shell";

async function gather(): Promise<Record<string, unknown[]>> {
  const everything: Record<string, unknown[]> = {};
  let after: string | null = null;
  do {
    const page: Schemas["ExportPage"] = await api.get("/api/account/export", {
      params: { query: { after } },
    });
    for (const [name, records] of Object.entries(page.sections)) {
      everything[name] = (everything[name] ?? []).concat(records);
    }
    after = page.after;
  } while (after);
  return everything;
}

/** Save every page of the player's export as one JSON file. */
export async function downloadMyData(): Promise<void> {
  const file = new Blob([JSON.stringify(await gather(), null, 2)], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = "newtown-my-data.json";
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
