import { BookOpen } from "lucide-preact";
import type { VNode } from "preact";
import { Card, ListRow, type Slots } from "../shell";

export default function LibraryShelf({ kind }: Slots["inside"]): VNode | null {
  if (kind !== "library") return null;
  return (
    <Card title="On the shelf" icon={BookOpen}>
      <ListRow
        title="Spare Change"
        detail="A story that you live: one life on the street, and the search for a way off it."
        href="/spare-change"
      />
    </Card>
  );
}
