import { api, formatMint, type Load, me, myId, type Schemas, town, useLoad } from "../shell";
import { here } from "./here";

export interface Admission {
  fees: Record<string, number | undefined>;
  passport: Schemas["Passport"] | null;
}

let kept: { key: string; passport: Schemas["Passport"] } | undefined;

here.subscribe((place) => place && kept?.passport.visited.push(place.tile));

/** Fetched once in a town, unless there are passes in it, which going anywhere may spend. */
async function loadPassport(): Promise<Schemas["Passport"]> {
  const key = JSON.stringify([myId.peek(), town.peek()?.round, me.peek()?.pursuits.questing.moves]);
  if (kept?.key !== key || kept.passport.entry_passes || kept.passport.ride_passes) {
    kept = { key, passport: await api.get("/api/passport") };
  }
  return kept.passport;
}

/** What each kind of place costs, and where the player has already paid. */
export function useAdmission(): Load<Admission> {
  return useLoad(async () => {
    const [fees, passport] = await Promise.all([
      api.getPublic("/api/public/entry-fees"),
      myId.value ? loadPassport() : null,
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
