import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { activeCity } from "../city/active";
import { loadCatalog } from "../games/hub/catalog";
import { room } from "../people/room";
import { here } from "../places/here";
import {
  api,
  Boundary,
  Lazy,
  Loaded,
  myId,
  now,
  openSheet,
  type Schemas,
  type Slots,
  useAction,
  useLoad,
} from "../shell";
import { dance, footsteps, sitOnAnyOf, standUp, walk } from "./actions";
import { cast, isSeated, type Regular, type Role } from "./cast";
import { DanceBar } from "./DanceBar";
import css from "./Inside.module.css";
import { LiteFloor } from "./LiteFloor";
import { Moves } from "./Moves";
import { PLANS } from "./plans";
import { Floor } from "./plans/Floor";
import { ThingsBar } from "./ThingsBar";
import { thingsOf, type Use } from "./things";

const loadRoomView = () => import("./scene/RoomView");
const NOBODY: Regular[] = [];

async function loadRegulars(tile: number): Promise<Regular[]> {
  const params = { path: { round: here.peek()?.round ?? 0, tile } };
  return (await api.getPublic("/api/public/regulars/{round}/{tile}", { params })).regulars;
}

function Room({ interior, tile }: { interior: Schemas["Interior"]; tile: number }): VNode {
  const plan = PLANS[interior.id];
  const games = useLoad(loadCatalog).data?.games;
  const regulars = useLoad(() => loadRegulars(tile), [tile]).data ?? NOBODY;
  const people = room.value?.people;
  // Casting runs again when a seat's time is up, not every second.
  const sitting = people?.filter(({ pose }) => isSeated(pose, now.value)).length;
  const floor = useMemo(() => new Floor(plan), [plan]);
  const things = useMemo(() => thingsOf(plan, games ?? []), [plan, games]);
  const roles = useMemo(
    () =>
      cast(plan, floor, {
        myId: myId.peek() ?? "",
        people: people ?? [],
        regulars,
        now: now.peek(),
      }),
    [plan, floor, people, regulars, sitting],
  );

  const hasCompany = (people?.length ?? 0) > 1;
  useEffect(() => footsteps.setCompany(hasCompany), [hasCompany]);
  useEffect(() => () => footsteps.forget(), []);

  const walking = useAction(walk);
  const rising = useAction(standUp);
  const using = useAction(async (use: Use) => {
    if (use.kind === "seat") await sitOnAnyOf(use.seats);
    else if (use.kind === "dance_floor") await dance();
    else if (use.kind === "game") openSheet("game", { id: use.id });
    else if (use.kind === "menu") openSheet("place-menu", { dishes: interior.menu });
    else openSheet(use.kind === "dj_deck" ? "dj-deck" : "photo-booth");
  });
  function meet({ id }: Role): void {
    const regular = regulars.find((each) => each.id === id);
    if (regular) openSheet("regular", regular);
    else openSheet("player", { id });
  }

  const hasFloor = interior.things.includes("dance_floor");
  const flat = hasFloor && <LiteFloor roles={roles} />;
  const view = {
    interior,
    plan,
    floor,
    roles,
    things,
    onUse: using.run,
    onMeet: meet,
    onWalk: walking.run,
  };
  return (
    <>
      {activeCity.value ? (
        <Boundary
          fallback={
            <p class="muted">This device cannot draw the room, but everything in it still works.</p>
          }
        >
          <div class={css.stage}>
            <Lazy load={loadRoomView} props={view} />
          </div>
        </Boundary>
      ) : (
        flat
      )}
      {hasFloor && <Moves />}
      <ThingsBar
        interior={interior}
        things={things}
        onUse={using.run}
        onRise={() => rising.run()}
      />
      {hasFloor && <DanceBar regulars={regulars} />}
    </>
  );
}

export default function Inside({ tile }: Slots["inside"]): VNode {
  const load = useLoad(() => api.get("/api/interior"), [tile]);
  return <Loaded load={load}>{(interior) => <Room interior={interior} tile={tile} />}</Loaded>;
}
