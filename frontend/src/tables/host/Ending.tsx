import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MedalMark } from "../../games/hub/MedalMark";
import { api, Button, confetti, Mint, Row, sound, useAction } from "../../shell";
import css from "./Table.module.css";
import { at, type TableView } from "./useTable";

interface EndingProps {
  table: TableView;
  onTable: (table: TableView) => void;
  onLeave: () => void;
}

export function Ending({ table, onTable, onLeave }: EndingProps): VNode {
  const winners = table.outcome?.winners ?? [];
  const isYours = table.mode !== "pass" && winners.includes(table.frame.you);
  const names = winners.map((seat) => table.seats[seat].name).join(" and ");
  const headline = isYours ? "You win!" : names ? `${names} won` : "A draw";
  const card = useRef<HTMLElement>(null);
  const rematch = useAction(async () =>
    onTable(await api.post("/api/tables/{id}/rematch", { ...at(table.id), body: {} })),
  );

  useEffect(() => {
    const isHappy = isYours || table.mode === "pass";
    sound.play(isHappy ? "win" : "lose");
    if (isHappy) confetti();
    card.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <section ref={card} class={css.ending}>
      <Row>
        {table.medal && <MedalMark medal={table.medal} size={40} />}
        <h3>{headline}</h3>
        {table.paid > 0 && <Mint amount={table.paid} from={0} signed />}
      </Row>
      <p role="alert">
        {table.outcome?.why}.{isYours && table.coached && " A coached game earns no medal."}
      </p>
      <Row>
        <Button icon={RotateCcw} busy={rematch.busy} onClick={rematch.run}>
          {table.rematch_offered ? "Accept the rematch" : "Rematch"}
        </Button>
        <Button variant="secondary" onClick={onLeave}>
          Leave
        </Button>
      </Row>
    </section>
  );
}
