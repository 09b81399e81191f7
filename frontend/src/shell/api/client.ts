import { signal } from "@preact/signals";
import createClient, {
  type Client,
  type ClientPathsWithMethod,
  type MaybeOptionalInit,
  type MethodResponse,
} from "openapi-fetch";
import { syncClock } from "../live/clock";
import { asApiError, refusal } from "./errors";
import type { components, paths } from "./schema";
import { send } from "./transport";

export type Schemas = components["schemas"];

type Method = "get" | "post" | "put" | "patch" | "delete";
type Options<Init> = undefined extends Init ? [options?: Init] : [options: Init];
type Call<M extends Method> = <Path extends ClientPathsWithMethod<Client<paths>, M>>(
  path: Path,
  ...options: Options<MaybeOptionalInit<paths[Path], M & keyof paths[Path]>>
) => Promise<MethodResponse<Client<paths>, M, Path>>;

interface Reply {
  data?: { now?: unknown };
  error?: unknown;
  response: Response;
}

/** Counts the replies that said the session is gone, so that the player's state can follow. */
export const sessionRefusals = signal(0);

// The browser's own cache would hand back an old `now` with an old Age header.
const client = createClient<paths>({ fetch: send, cache: "no-store" });
const request = client.request as (method: Method, path: string, init: object) => Promise<Reply>;

function unwrap({ data, error, response }: Reply): unknown {
  if (!response.ok) {
    const refused = refusal(error, response.status);
    if (refused.code === "sign_in") sessionRefusals.value += 1;
    throw refused;
  }
  if (typeof data?.now === "number") syncClock(data.now + Number(response.headers.get("Age")));
  return data;
}

function call<M extends Method>(method: M, defaults: RequestInit = {}): Call<M> {
  const untyped = async (path: string, options?: object): Promise<unknown> => {
    const reply = await request(method, path, { ...defaults, ...options }).catch((thrown) => {
      throw asApiError(thrown);
    });
    return unwrap(reply);
  };
  return untyped as Call<M>;
}

/** The server's routes, typed from its OpenAPI document. Each returns data or throws ApiError. */
export const api = {
  get: call("get"),
  /** Without cookies, so that one cached reply serves every watcher. */
  getPublic: call("get", { credentials: "omit" }),
  post: call("post"),
  put: call("put"),
  patch: call("patch"),
  delete: call("delete"),
};
