import { useState } from "preact/hooks";
import { type Load, useAction, useLoad } from "../shell";

interface Pages<Page> {
  load: Load<Page[]>;
  /** Present while there are older pages. */
  older?: { run: () => Promise<void>; busy: boolean };
}

/** A newest-first list that grows a page at a time, and starts again when `inputs` change. */
export function usePages<Page extends { before: string | null }>(
  read: (before?: string) => Promise<Page>,
  inputs: unknown[],
): Pages<Page> {
  const first = useLoad(() => read(), inputs);
  const [longer, setLonger] = useState<Page[]>([]);
  const pages = first.data && (longer[0] === first.data ? longer : [first.data]);
  const before = pages?.at(-1)?.before;
  const older = useAction(async () => {
    if (pages && before) setLonger([...pages, await read(before)]);
  });
  return { load: { ...first, data: pages }, older: before ? older : undefined };
}
