/** What the player can do indoors. Each throws an `ApiError` if the server refuses. */
import { computed } from "@preact/signals";
import { isBlocked } from "../people/circle";
import { room } from "../people/room";
import { api, myId, now, refreshMe, type Schemas, socketUp, sound, toast } from "../shell";
import { isSeated } from "./cast";
import { type Move, regularKey } from "./dances";
import { Footsteps } from "./Footsteps";
import { STEP } from "./plans/Floor";
import type { Point } from "./plans/plan";

type Pose = Schemas["Pose"];

export const myPose = computed(() => room.value?.people.find(({ id }) => id === myId.value)?.pose);

/** Show the reply at once: the room's own push may be late, or the socket down. */
function take(pose: Pose): void {
  const current = room.peek();
  if (!current) return;
  const people = current.people.map((each) => (each.id === myId.peek() ? { ...each, pose } : each));
  room.value = { ...current, people };
}

async function sendWalk({ x, z }: Point): Promise<void> {
  const body = { x: Math.round(x / STEP), z: Math.round(z / STEP) };
  take(await api.put("/api/interior/spot", { body }));
}

// A walk that is lost is not worth a message: the next one corrects it.
export const footsteps = new Footsteps((spot) => sendWalk(spot).catch(() => {}));

export async function walk(to: Point): Promise<void> {
  const pose = myPose.peek();
  const isBusy = pose && (pose.move || isSeated(pose, now.peek()) || (pose.track && !pose.at));
  // Leaving a seat, the floor or the deck takes a call anyway.
  if (isBusy) await sendWalk(to);
  else footsteps.walkTo(to);
}

export async function sitOnAnyOf(seats: readonly number[]): Promise<void> {
  footsteps.forget();
  const sitters = room.peek()?.people.filter(({ pose }) => isSeated(pose, now.peek())) ?? [];
  const seat = seats.find((each) => sitters.every(({ pose }) => pose.seat !== each));
  if (seat === undefined) toast("No seat is free there. Nobody may keep one for long.", "info");
  else take(await api.post("/api/seats", { body: { seat } }));
}

export async function standUp(): Promise<void> {
  const pose = myPose.peek();
  if (pose?.move) take(await api.delete("/api/dances"));
  else if (pose && isSeated(pose, now.peek())) take(await api.delete("/api/seats"));
}

function partnerStillHere(): string | null {
  const partner = myPose.peek()?.partner ?? null;
  const isPlayerHere = room.peek()?.people.some(({ id }) => id === partner && !isBlocked(id));
  return isPlayerHere || regularIndex(partner) !== undefined ? partner : null;
}

function regularIndex(partner: string | null): number | undefined {
  return [0, 1, 2].find((index) => regularKey(index) === partner);
}

/** `partner` is a player's id or a `regularKey`. What is left out stays as it was. */
export async function dance(
  move = (myPose.peek()?.move ?? "groove") as Move,
  partner = partnerStillHere(),
): Promise<void> {
  footsteps.forget();
  const regular = regularIndex(partner);
  const body = regular === undefined ? { move, partner } : { move, regular };
  take(await api.post("/api/dances", { body }));
}

export async function spray(to: string, amount: number): Promise<void> {
  await api.post("/api/sprays", { body: { to, amount } });
  if (!socketUp.peek()) await refreshMe();
}

export async function order(dish: Schemas["Dish"]): Promise<void> {
  take(await api.post("/api/menu-orders", { body: { dish: dish.id } }));
  sound.play("point");
  toast(`${dish.name}, on the house. Enjoy!`, "good");
}

export async function playTrack(track: Schemas["TrackWanted"]["track"]): Promise<void> {
  footsteps.forget();
  take(await api.post("/api/dj-deck", { body: { track } }));
}
