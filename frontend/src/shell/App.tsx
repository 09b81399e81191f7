import { House } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { collect } from "./registry";
import { Boundary } from "./routing/Boundary";
import { Lazy } from "./routing/Lazy";
import { matchPage } from "./routing/pages";
import { navigate, route } from "./routing/router";
import { SheetStack } from "./routing/SheetStack";
import { SignInHost } from "./signin/SignInHost";
import { Button } from "./ui/Button";
import { Empty } from "./ui/Empty";
import { Spinner } from "./ui/Spinner";
import { Toasts } from "./ui/Toasts";

function NotFound(): VNode {
  return (
    <main>
      <Empty mood="wow" title="Nobody lives at this address">
        <p>Not even a ghost. The link may be old or mistyped.</p>
        <Button icon={House} onClick={() => navigate("/")}>
          Back to town
        </Button>
      </Empty>
    </main>
  );
}

function CurrentPage(): VNode {
  const pages = collect((feature) => feature.pages);
  const match = matchPage(pages, route.value.pathname);
  const title = match ? match.page.title : "Not found";

  useEffect(() => {
    document.title = title ? `${title} · Newtown` : "Newtown";
  }, [title]);

  if (!match) return <NotFound />;
  return (
    <Boundary key={match.page.load}>
      <Lazy load={match.page.load} props={{ params: match.params }} fallback={<Spinner />} />
    </Boundary>
  );
}

/** What every page gets. None of it talks to the server until it is used. */
export function App(): VNode {
  return (
    <>
      <CurrentPage />
      <SheetStack />
      <SignInHost />
      <Toasts />
    </>
  );
}
