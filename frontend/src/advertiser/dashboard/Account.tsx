import { AtSign, LogOut, Trash2, UserRound } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Card, Row, type Schemas, useAction } from "../../shell";
import { DeleteSheet } from "./DeleteSheet";
import css from "./dashboard.module.css";
import { MoveSheet } from "./MoveSheet";

interface AccountProps {
  email: string;
  ads: Schemas["AdSummary"][];
  onChange: () => void;
}

export function Account({ email, ads, onChange }: AccountProps): VNode {
  const [sheet, setSheet] = useState<"move" | "delete" | null>(null);
  const signOut = useAction(async (everywhere: boolean) => {
    await api.post("/api/advertiser/sign-outs", { body: { everywhere } });
    onChange();
  });

  const onClose = () => setSheet(null);
  function onDone(): void {
    onClose();
    onChange();
  }
  return (
    <Card title="Your account" icon={UserRound}>
      <p class={css.address}>
        Receipts and reports go to <b>{email}</b>. Signing out everywhere also cancels the links in
        them.
      </p>
      <Row wrap>
        <Button variant="secondary" size="small" icon={AtSign} onClick={() => setSheet("move")}>
          Change address
        </Button>
        <Button variant="secondary" size="small" icon={LogOut} onClick={() => signOut.run(false)}>
          Sign out
        </Button>
        <Button variant="quiet" size="small" onClick={() => signOut.run(true)}>
          Sign out everywhere
        </Button>
        <Button variant="quiet" size="small" icon={Trash2} onClick={() => setSheet("delete")}>
          Delete account
        </Button>
      </Row>
      {sheet === "move" && <MoveSheet from={email} onDone={onDone} onClose={onClose} />}
      {sheet === "delete" && (
        <DeleteSheet email={email} ads={ads} onDone={onDone} onClose={onClose} />
      )}
    </Card>
  );
}
