import type { ComponentProps, VNode } from "preact";
import { Button, requireSignIn, useAction } from "../shell";

type ActionButtonProps = ComponentProps<typeof Button> & { act: () => unknown };

/** A small button for something that needs a player. It shows its own wait and refusal. */
export function ActionButton({ act, ...button }: ActionButtonProps): VNode {
  const action = useAction(async () => {
    if (await requireSignIn()) await act();
  });
  return (
    <Button
      variant="secondary"
      size="small"
      {...button}
      busy={action.busy}
      onClick={() => action.run()}
    />
  );
}
