import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import {
  api,
  Card,
  Chip,
  Empty,
  formatDay,
  formatMint,
  formatTime,
  ListRow,
  Loaded,
  useLoad,
} from "../shell";

export default function BooksPanel(): VNode {
  const load = useLoad(() => api.get("/api/ops/sport"));
  return (
    <Card title="Latest bet pots">
      <Loaded
        load={load}
        isEmpty={({ books }) => books.length === 0}
        empty={<Empty icon={Trophy} title="No pot has been paid yet" />}
      >
        {({ books }) =>
          books.map((book) => (
            <ListRow
              key={book.match}
              title={book.title}
              detail={`${formatDay(book.starts_at)}, ${formatTime(book.starts_at)} · Result: ${book.winner}`}
              trailing={
                book.staked === null || book.to_pool === null ? (
                  <Chip tone="duel">Paying</Chip>
                ) : (
                  <Chip tone="money">
                    {formatMint(book.staked)} bet, {formatMint(book.to_pool)} cut
                  </Chip>
                )
              }
            />
          ))
        }
      </Loaded>
    </Card>
  );
}
