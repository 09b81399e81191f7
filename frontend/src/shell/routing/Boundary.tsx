import { RotateCw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";

/** Reloading also mends the commonest cause: code that a newer release has replaced. */
export function Crashed(): VNode {
  return (
    <Empty mood="sad" title="That didn't load">
      <p>Your mint is safe. Check your connection, then reload to carry on.</p>
      <Button icon={RotateCw} onClick={() => location.reload()}>
        Reload
      </Button>
    </Empty>
  );
}

interface BoundaryProps {
  children: ComponentChildren;
  fallback?: ComponentChildren;
}

/** Keeps one broken part of the screen from taking the rest with it. */
export function Boundary({ children, fallback = <Crashed /> }: BoundaryProps): VNode {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  return <>{error ? fallback : children}</>;
}
