import { Bot, Globe, Play, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type GameInfo, MEDALS, pictureOf } from "../../games/hub/catalog";
import { MedalMark } from "../../games/hub/MedalMark";
import {
  api,
  Button,
  Face,
  ListRow,
  Loaded,
  myId,
  Row,
  requireSignIn,
  type Schemas,
  Tabs,
  useAction,
  useLoad,
} from "../../shell";
import { Records } from "./Records";
import css from "./Table.module.css";
import { at, type TableView } from "./useTable";

const MODES = [
  { id: "computer", label: "Computer", icon: Bot },
  { id: "pass", label: "One phone", icon: Users },
  { id: "online", label: "Online", icon: Globe },
] as const;
const STRENGTHS = ["Easy", "Fair", "Hard"].map((label, index) => ({ id: `${index + 1}`, label }));
const SEATS = ["2", "3", "4"].map((id) => ({ id, label: `${id} players` }));

const WAITING_LIST_MS = 10_000;

interface LobbyProps {
  info: GameInfo;
  onTable: (table: TableView) => void;
}

export function Lobby(props: LobbyProps): VNode {
  const { id, how_to } = props.info;
  const lobby = useLoad(() => api.getPublic("/api/public/table-games/{id}", at(id)), [id]);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || lobby.reload(), WAITING_LIST_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <div class={css.about}>
        <img src={pictureOf(id)} alt="" width={80} height={120} />
        <p>{how_to}</p>
      </div>
      <Loaded load={lobby}>{(data) => <Options {...props} lobby={data} />}</Loaded>
      <Records game={id} />
    </>
  );
}

function Options({ info, lobby, onTable }: LobbyProps & { lobby: Schemas["TableLobby"] }): VNode {
  const [mode, setMode] = useState<TableView["mode"]>("computer");
  const [strength, setStrength] = useState("1");
  const [seats, setSeats] = useState("2");
  const [timed, setTimed] = useState(false);
  const isOnline = mode === "online";
  const medal = MEDALS[lobby.skill_counts ? Number(strength) - 1 : Number(seats) - 2];

  const start = useAction(async () => {
    if (isOnline && !(await requireSignIn())) return;
    const level = Number(strength) as Schemas["Strength"];
    const body = {
      game: info.id,
      mode,
      timed,
      strength: level,
      seats: Number(seats),
    };
    onTable(await api.post("/api/tables", { body }));
  });
  const join = useAction(async (id: string) => {
    if (await requireSignIn())
      onTable(await api.post("/api/tables/{id}/seats", { ...at(id), body: {} }));
  });

  return (
    <>
      <Tabs label="Opponent" tabs={MODES} value={mode} onChange={setMode} class={css.modes} />
      {mode === "computer" && lobby.skill_counts && (
        <Tabs label="Strength" tabs={STRENGTHS} value={strength} onChange={setStrength} />
      )}
      {lobby.most_seats > 2 && (
        <Tabs label="Players" tabs={SEATS} value={seats} onChange={setSeats} />
      )}
      <Row spread>
        {mode === "computer" && myId.value ? (
          <Row>
            <MedalMark medal={medal} /> Win for {medal}
          </Row>
        ) : (
          <span class="muted">
            {mode === "computer" ? "Sign in to earn medals" : "Just for fun"}
          </span>
        )}
        {!isOnline && (
          <label class={css.timed}>
            <input type="checkbox" checked={timed} onChange={() => setTimed(!timed)} /> Turn timer
          </label>
        )}
      </Row>
      <Button size="large" icon={Play} busy={start.busy} onClick={start.run}>
        {isOnline ? "Open a table" : "Play"}
      </Button>
      {lobby.waiting
        .filter((host) => host.id !== myId.value)
        .map((host) => (
          <ListRow
            key={host.table}
            leading={<Face id={host.id} />}
            title={host.name}
            detail={`wants a game of ${host.game_name}${host.seats > 2 ? ` for ${host.seats}` : ""}`}
            trailing={
              <Button size="small" onClick={() => join.run(host.table)}>
                Sit down
              </Button>
            }
          />
        ))}
    </>
  );
}
