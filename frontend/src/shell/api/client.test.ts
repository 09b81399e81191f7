import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { serverTime } from "../live/clock";
import { api } from "./client";
import { online } from "./transport";

// Node has no page to resolve a path against.
const where = { baseUrl: "http://127.0.0.1" };
const lost = () => Promise.reject(new TypeError("Failed to fetch"));

/** Stand in for the network with one reply for each attempt, and record the attempts. */
function network(...replies) {
  const requests = [];
  vi.stubGlobal("fetch", async (request) => {
    requests.push(request);
    return (replies[requests.length - 1] ?? lost)();
  });
  return requests;
}

async function settled(call) {
  const outcome = call.catch((error) => error);
  await vi.runAllTimersAsync();
  return outcome;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a write whose reply is lost is repeated with the same key and body", async () => {
  const requests = network(
    lost,
    () => new Response("", { status: 504 }),
    () => Response.json({ id: "d" }),
  );

  const duel = await settled(api.post("/api/duels", { ...where, body: { ghost: "ada" } }));

  expect(duel).toEqual({ id: "d" });
  const keys = requests.map((request) => request.headers.get("Idempotency-Key"));
  expect(keys).toEqual(Array(3).fill(keys[0]));
  expect(keys[0]).toHaveLength(36);
  expect(await requests[2].json()).toEqual({ ghost: "ada" });
});

test("a write whose reply breaks off is repeated too", async () => {
  const broken = new ReadableStream({ pull: (body) => body.error(new TypeError("Cut off")) });
  network(
    () => new Response(broken),
    () => Response.json({ id: "d" }),
  );

  const duel = await settled(api.post("/api/duels", { ...where, body: { ghost: "ada" } }));

  expect(duel).toEqual({ id: "d" });
});

test("a refusal is thrown with its code and sentence, and is not repeated", async () => {
  const error = { code: "not_enough_mint", message: "You need ₥10." };
  const requests = network(() => Response.json({ error }, { status: 409 }));

  expect(await settled(api.post("/api/ghosts", where))).toMatchObject({ ...error, status: 409 });
  expect(requests).toHaveLength(1);
});

test("a proxy's error page still becomes a sentence", async () => {
  network(() => new Response("<h1>Bad gateway</h1>", { status: 502 }));
  expect(await settled(api.get("/api/me", where))).toMatchObject({ code: "unexpected" });
});

test("we are offline from a failed request until one gets through", async () => {
  network(lost, () => Response.json({}));
  expect(await settled(api.get("/api/me", where))).toMatchObject({ code: "offline" });
  expect(online.value).toBe(false);
  await settled(api.get("/api/me", where));
  expect(online.value).toBe(true);
});

test("a public read sends no cookie, and sets the clock allowing for its time in a cache", async () => {
  const requests = network(() => Response.json({ now: 1000 }, { headers: { Age: "4" } }));
  await api.getPublic("/api/town", where);
  expect(requests[0].credentials).toBe("omit");
  expect(serverTime()).toBeCloseTo(1004);
});
