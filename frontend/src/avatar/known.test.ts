import { afterEach, expect, test, vi } from "vitest";
import { api } from "../shell/api/client";
import { avatarOf } from "./known";
import { avatarFromSeed } from "./options";

afterEach(() => {
  vi.useRealTimers();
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
