import { LogOut } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  api,
  asApiError,
  Boundary,
  Empty,
  IconButton,
  Lazy,
  Loaded,
  Mascot,
  type PageProps,
  Spinner,
  useAction,
  useLoad,
} from "../shell";
import { sessionRefusals } from "../shell/api/client";
import css from "./Console.module.css";
import { OperatorSignIn } from "./OperatorSignIn";
import { panels } from "./panels";

function Navigation({ current }: { current?: string }): VNode {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current
      ?.querySelector("[aria-current]")
      ?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [current]);
  return (
    <nav ref={list} class={css.nav} aria-label="Console">
      {panels.map((panel) => (
        <a
          key={panel.id}
          href={`/ops/${panel.id}`}
          aria-current={panel.id === current ? "page" : undefined}
        >
          <panel.icon size={20} strokeWidth={2.5} />
          {panel.label}
        </a>
      ))}
    </nav>
  );
}

function Desk({ name, params, onLeft }: PageProps & { name: string; onLeft: () => void }): VNode {
  const panel = params.panel ? panels.find(({ id }) => id === params.panel) : panels[0];
  const signOut = useAction(() => api.delete("/api/ops/sessions").then(onLeft));
  return (
    <div class={css.console}>
      <header class={css.header}>
        <Mascot size={36} />
        <b>Newtown console</b>
        <span class="muted">{name}</span>
        <IconButton icon={LogOut} label="Sign out" onClick={() => signOut.run()} />
      </header>
      <Navigation current={panel?.id} />
      <main class={css.main} key={panel?.id}>
        {panel ? (
          <Boundary>
            <h1>{panel.label}</h1>
            <Lazy load={panel.load} props={{ detail: params.detail }} fallback={<Spinner />} />
          </Boundary>
        ) : (
          <Empty title="The console has no such page" />
        )}
      </main>
    </div>
  );
}

/** The operator whom this browser is signed in as, or null. */
async function findOperator(): Promise<string | null> {
  try {
    return (await api.get("/api/ops/sessions")).name;
  } catch (thrown) {
    if (asApiError(thrown).code === "sign_in") return null;
    throw thrown;
  }
}

export default function Console({ params }: PageProps): VNode {
  const operator = useLoad(findOperator);

  // A session can end under any panel. Only a signed-in console asks again, or it would loop.
  const refusals = sessionRefusals.value;
  useEffect(() => {
    if (operator.data && !operator.loading) operator.reload();
  }, [refusals]);

  return (
    <Loaded load={operator}>
      {(name) =>
        name ? (
          <Desk name={name} params={params} onLeft={operator.reload} />
        ) : (
          <OperatorSignIn onDone={operator.reload} />
        )
      }
    </Loaded>
  );
}
