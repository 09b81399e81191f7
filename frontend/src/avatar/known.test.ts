import { afterEach, expect, test, vi } from "vitest";
import { api } from "../shell/api/client";
import { town } from "../shell/live/town";
import { avatarOf } from "./known";
import { avatarFromSeed } from "./options";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("150 faces, each drawn twice, cost two calls", async () => {
  vi.useFakeTimers();
  const chosen = { ...avatarFromSeed("p7"), outfit: "tuxedo" };
  const fetched = vi
    .spyOn(api, "getPublic")
    .mockResolvedValue({ avatars: { p7: chosen } } as never);
  const ids = Array.from({ length: 150 }, (_, number) => `p${number}`);
  for (const id of [...ids, ...ids]) avatarOf(id);
  await vi.runAllTimersAsync();

  expect(avatarOf("p7")).toEqual(chosen);
  expect(avatarOf("p8")).toEqual(avatarFromSeed("p8"));
  await vi.runAllTimersAsync();
  expect(fetched).toHaveBeenCalledTimes(2);
});

test("ghosts' faces come from the shared address, again only for one that it lacked", async () => {
  vi.useFakeTimers();
  const chosen = { ...avatarFromSeed("late"), outfit: "royal" };
  const fetched = vi
    .spyOn(api, "getPublic")
    .mockResolvedValueOnce({ avatars: { early: null } } as never)
    .mockResolvedValue({ avatars: { early: null, late: chosen } } as never);
  town.value = { ghosts: [{ id: "early" }, { id: "late" }] } as never;
  for (const id of ["early", "late"]) avatarOf(id);
  await vi.runAllTimersAsync();

  expect([avatarOf("early"), avatarOf("late")]).toEqual([avatarFromSeed("early"), chosen]);
  expect(fetched.mock.calls).toEqual([["/api/public/ghost-faces"], ["/api/public/ghost-faces"]]);
});
