import { Sheet, useAction } from "../shell";
import { Directory } from "./Directory";
import { goTo } from "./here";

export default function DirectorySheet({ search }: { search?: string }) {
  const { run } = useAction(goTo);
  return (
    <Sheet title="Places">
      <Directory search={search} onPick={run} />
    </Sheet>
  );
}
