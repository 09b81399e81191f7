import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Boundary, Crashed } from "../routing/Boundary";
import { Lazy } from "../routing/Lazy";
import { navigate, route } from "../routing/router";
import { Sheet } from "../ui/Dialog";
import { requireSignIn, signInOpen } from "./gate";

const loadPopUp = () => import("./SignIn");

function close(): void {
  signInOpen.value = false;
}

/** Shows the pop-up when it is asked for, by `requireSignIn` or by `?signin=1` on any address. */
export function SignInHost(): VNode | null {
  const address = route.value;

  useEffect(() => {
    if (!address.searchParams.has("signin")) return;
    const plain = new URL(address);
    plain.searchParams.delete("signin");
    navigate(plain.href, { replace: true });
    void requireSignIn();
  }, [address]);

  if (!signInOpen.value) return null;
  const crashed = (
    <Sheet title="Sign in" onClose={close}>
      <Crashed />
    </Sheet>
  );
  return (
    <Boundary fallback={crashed}>
      <Lazy load={loadPopUp} props={{ onClose: close }} />
    </Boundary>
  );
}
