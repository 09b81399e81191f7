import { useSignal } from "@preact/signals";
import { ArrowDownLeft, ArrowUpRight, Lock, ReceiptText } from "lucide-preact";
import { Fragment, type VNode } from "preact";
import { api, type Schemas } from "../api/client";
import { useAction, useLoad } from "../api/hooks";
import { formatDay, formatMint, formatTime } from "../format";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Card } from "../ui/Layout";
import { Loaded } from "../ui/Loaded";
import { Mint } from "../ui/Mint";
import { withNewest, withOlder } from "./pages";
import css from "./Wallet.module.css";

type Entry = Schemas["History"]["entries"][number];

function look(amount: number) {
  if (amount > 0) return { Icon: ArrowDownLeft, tone: "money" };
  return amount < 0 ? { Icon: ArrowUpRight, tone: "danger" } : { Icon: Lock, tone: "plain" };
}

/** One transfer: a line for each reason that mint moved, then what the wallet held after it. */
function Movement({ entry }: { entry: Entry }): VNode {
  const { Icon, tone } = look(entry.amount);
  return (
    <li class={css.entry}>
      <Icon class={css.direction} data-tone={tone} size={34} strokeWidth={2.5} />
      <div>
        {entry.lines.map((line) => (
          <p key={line.reason} class={css.line}>
            <span>
              {line.text}
              {line.aside && <small>From mint already set aside</small>}
            </span>
            {line.aside ? (
              <span class={css.aside}>{formatMint(line.amount, { signed: true })}</span>
            ) : (
              <Mint amount={line.amount} signed />
            )}
          </p>
        ))}
        <small>
          {formatTime(entry.at)} · Balance {formatMint(entry.balance)}
        </small>
      </div>
    </li>
  );
}

function Movements({ entries }: { entries: Entry[] }): VNode {
  const days = entries.map((entry) => formatDay(entry.at));
  return (
    <ol class={css.entries}>
      {entries.map((entry, index) => (
        <Fragment key={entry.id}>
          {days[index] !== days[index - 1] && <li class={css.day}>{days[index]}</li>}
          <Movement entry={entry} />
        </Fragment>
      ))}
    </ol>
  );
}

/** The wallet's history, newest first. It is read again whenever `version` moves. */
export function History({ version }: { version: number }): VNode {
  const held = useSignal<Schemas["History"]>();

  const newest = useLoad(async () => {
    const page = await api.get("/api/wallet/history");
    held.value = withNewest(held.value, page);
  }, [version]);

  const older = useAction(async (before: string) => {
    const page = await api.get("/api/wallet/history", { params: { query: { before } } });
    held.value = held.value && withOlder(held.value, before, page);
  });

  return (
    <Card title="History" icon={ReceiptText}>
      <Loaded
        load={{ ...newest, data: held.value }}
        isEmpty={({ entries }) => entries.length === 0}
        empty={<Empty title="Nothing yet">Whatever you win or spend shows up here.</Empty>}
      >
        {({ entries, before }) => (
          <>
            <Movements entries={entries} />
            {before && (
              <Button variant="secondary" busy={older.busy} onClick={() => older.run(before)}>
                Show older
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
