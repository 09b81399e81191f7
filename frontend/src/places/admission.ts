import { api, formatMint, type Load, myId, type Schemas, town, useLoad } from "../shell";

export interface Admission {
  fees: Record<string, number | undefined>;
  passport: Schemas["Passport"] | null;
}

/** What each kind of place costs, and where the player has already paid. */
export function useAdmission(): Load<Admission> {
  return useLoad(async () => {
    const [fees, passport] = await Promise.all([
      api.getPublic("/api/public/entry-fees"),
      myId.value ? api.get("/api/passport") : null,
    ]);
    return { fees: fees.by_kind, passport };
  }, [myId.value, town.value?.round]);
}

/** What going in would cost this player, or null if there is no way in. */
export function priceOf({ fees, passport }: Admission, tile: number, kind: string): string | null {
  const fee = fees[kind];
  if (fee === undefined) return null;
  if (passport?.visited.includes(tile)) return "Paid";
  if (fee === 0) return "Free";
  return passport?.entry_passes ? "Free pass" : formatMint(fee);
}
