import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Billboard } from "../../ads/Billboard";
import { api, Button, type Schemas, Sheet, toast, useAction } from "../../shell";
import { type Creative, CreativeFields } from "../forms/CreativeFields";
import { Form, Problem } from "../forms/Form";
import { useProblems } from "../forms/problems";

interface EditProps {
  ad: Schemas["AdSummary"];
  onSaved: () => void;
  onClose: () => void;
}

export function EditSheet({ ad, onSaved, onClose }: EditProps): VNode {
  const { id, brand, headline, link } = ad;
  const [body, setBody] = useState<Creative>({ brand, headline, link: link ?? "", picture: null });
  const problems = useProblems();

  function change(changes: Partial<Creative>): void {
    setBody((before) => ({ ...before, ...changes }));
    problems.clear();
  }
  const { run, busy } = useAction(async () => {
    const saved = await api.put("/api/advertiser/ads/{id}", { params: { path: { id } }, body });
    onSaved();
    toast(saved.status === "live" ? "Saved, and live." : "Saved.", "good");
  }, problems.show);

  return (
    <Sheet title="Edit your ad" onClose={onClose}>
      <Form onSubmit={run}>
        <Billboard {...body} picture={body.picture ?? ad.picture_url} />
        <CreativeFields value={body} onChange={change} problems={problems} />
        <Problem text={problems.at("form")} />
        <Button type="submit" busy={busy}>
          Save changes
        </Button>
      </Form>
    </Sheet>
  );
}
