import { Ban, Coins, MicOff, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Field, formatMint, Row, type Schemas, Tabs } from "../../shell";
import { ReasonSheet } from "../ReasonSheet";
import { parseMint } from "../wording";

interface OrderProps {
  player: Schemas["PlayerFile"];
  onChanged: () => void;
  onClose: () => void;
}

const TOLD = "The player reads this, and the log keeps it.";
const MUTE_HOURS = [
  { id: "1", label: "Hour" },
  { id: "24", label: "Day" },
  { id: "168", label: "Week" },
  { id: "720", label: "Month" },
];

function MuteSheet({ player, onChanged, onClose }: OrderProps): VNode {
  const [hours, setHours] = useState("24");
  const isMuted = player.muted_until !== null;
  const action = isMuted ? "Unmute" : "Mute";
  const mute = (reason: string) =>
    api
      .post("/api/ops/players/{id}/mute", {
        params: { path: { id: player.id } },
        body: { hours: isMuted ? 0 : Number(hours), reason },
      })
      .then(onChanged);
  return (
    <ReasonSheet
      title={`${action} ${player.name}`}
      action={action}
      hint={isMuted ? undefined : TOLD}
      onConfirm={mute}
      onClose={onClose}
    >
      {!isMuted && (
        <Tabs label="For how long" tabs={MUTE_HOURS} value={hours} onChange={setHours} />
      )}
    </ReasonSheet>
  );
}

function BanSheet({ player, onChanged, onClose }: OrderProps): VNode {
  const banned = player.banned_for === null;
  const action = banned ? "Ban" : "Unban";
  const ban = (reason: string) =>
    api
      .post("/api/ops/players/{id}/ban", {
        params: { path: { id: player.id } },
        body: { banned, reason },
      })
      .then(onChanged);
  return (
    <ReasonSheet
      title={`${action} ${player.name}`}
      action={action}
      danger={banned}
      hint={banned ? TOLD : undefined}
      onConfirm={ban}
      onClose={onClose}
    >
      <p>
        {banned
          ? "They are signed out everywhere and leave this round. They keep their mint."
          : `Banned for: ${player.banned_for}`}
      </p>
    </ReasonSheet>
  );
}

function RenameSheet({ player, onChanged, onClose }: OrderProps): VNode {
  const [name, setName] = useState("");
  const rename = (reason: string) =>
    api
      .post("/api/ops/players/{id}/name", {
        params: { path: { id: player.id } },
        body: { name, reason },
      })
      .then(onChanged);
  return (
    <ReasonSheet
      title={`Rename ${player.name}`}
      action="Rename"
      hint={TOLD}
      onConfirm={rename}
      onClose={onClose}
    >
      <Field label="New name" value={name} onValue={setName} required />
    </ReasonSheet>
  );
}

function CorrectionSheet({ player, onChanged, onClose }: OrderProps): VNode {
  const [typed, setTyped] = useState("");
  const amount = parseMint(typed);
  const action = amount
    ? `${amount > 0 ? "Add" : "Take"} ${formatMint(Math.abs(amount))}`
    : "Correct";
  const correct = (reason: string) =>
    api
      .post("/api/ops/players/{id}/corrections", {
        params: { path: { id: player.id } },
        body: { amount: amount ?? 0, reason },
      })
      .then(onChanged);
  return (
    <ReasonSheet
      title={`Correct ${player.name}'s wallet`}
      action={action}
      hint={TOLD}
      onConfirm={correct}
      onClose={onClose}
    >
      <Field
        label="Amount in mint"
        hint={`They have ${formatMint(player.mint)}. A minus sign takes mint away.`}
        error={amount === null && /\d/.test(typed) ? "Type an amount such as 25 or -12.50." : null}
        value={typed}
        onValue={setTyped}
        required
      />
    </ReasonSheet>
  );
}

export function Sanctions({ player, onChanged }: Omit<OrderProps, "onClose">): VNode {
  const [open, setOpen] = useState<{ sheet: (props: OrderProps) => VNode }>();
  const orders = [
    { label: player.muted_until ? "Unmute" : "Mute", icon: MicOff, sheet: MuteSheet },
    { label: "Rename", icon: Pencil, sheet: RenameSheet },
    { label: "Correct", icon: Coins, sheet: CorrectionSheet },
    { label: player.banned_for ? "Unban" : "Ban", icon: Ban, sheet: BanSheet },
  ];
  return (
    <Row wrap>
      {orders.map((order) => (
        <Button
          key={order.icon}
          variant="secondary"
          icon={order.icon}
          onClick={() => setOpen(order)}
        >
          {order.label}
        </Button>
      ))}
      {open && (
        <open.sheet player={player} onChanged={onChanged} onClose={() => setOpen(undefined)} />
      )}
    </Row>
  );
}
