import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Card, Field, navigate } from "../../shell";
import { Form } from "../Form";
import type { PanelProps } from "../panels";
import { PlayerFile } from "./PlayerFile";

export default function PlayersPanel({ detail }: PanelProps): VNode {
  const [text, setText] = useState("");

  async function find(): Promise<void> {
    const found = await api.post("/api/ops/player-searches", { body: { text } });
    navigate(`/ops/players/${found.id}`);
  }

  if (detail) return <PlayerFile id={detail} />;
  return (
    <Card>
      <Form action="Look up" onSubmit={find}>
        <Field
          label="Name, email or id"
          hint="The whole of it, in any case."
          value={text}
          onValue={setText}
          autocapitalize="none"
          required
        />
      </Form>
    </Card>
  );
}
