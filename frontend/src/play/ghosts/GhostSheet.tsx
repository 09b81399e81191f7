import { Swords } from "lucide-preact";
import {
  api,
  applyDuel,
  Button,
  closeAllSheets,
  Face,
  formatMint,
  Loaded,
  Mint,
  me,
  Row,
  refreshTown,
  requireSignIn,
  Sheet,
  Stack,
  town,
  useAction,
  useLoad,
} from "../../shell";
import { PlayerSlot } from "../../shell/frame/PlayerSlot";
import { GhostFigure } from "../art/GhostFigure";
import { Fact, Facts } from "../Facts";
import { bounty } from "../stakes";
import type { Light, Town } from "../types";
import { scoreline } from "../words";
import { LightChip } from "./GhostList";
import { GhostProgress } from "./GhostProgress";
import { knownLights } from "./lights";
import { obstacleTo } from "./obstacle";

export default function GhostSheet({ id }: { id: string }) {
  const card = useLoad(
    () => api.getPublic("/api/players/{id}", { params: { path: { id } } }),
    [id],
  );
  const light = knownLights.value.find((each) => each.id === id);
  const name = light?.name ?? card.data?.name;

  return (
    <Sheet title={name ?? "Ghost"}>
      <Stack>
        <Row>
          <Face id={id} size={64} />
          <GhostFigure look={light?.state ?? "out"} size={72} />
          {light ? (
            <div>
              <LightChip light={light} />
              <p class="muted">This game: {scoreline(light)}</p>
            </div>
          ) : (
            <p class="muted">Their light is not on the map.</p>
          )}
        </Row>
        {light && town.value && <Offer light={light} town={town.value} />}
        <h3>Record</h3>
        <Loaded load={card}>
          {({ record }) => (
            <Facts>
              <Fact label="Games">{record.games}</Fact>
              <Fact label="Won">{record.ghost_wins + record.hunter_wins}</Fact>
              <Fact label="Lost">{record.ghost_losses + record.hunter_losses}</Fact>
              <Fact label="Golden">{record.goldens}</Fact>
            </Facts>
          )}
        </Loaded>
        {name && <PlayerSlot id={id} name={name} />}
      </Stack>
    </Sheet>
  );
}

function Offer({ light, town }: { light: Light; town: Town }) {
  const { rules } = town;
  const obstacle = obstacleTo(light, town);
  const challenge = useAction(async () => {
    if (!(await requireSignIn())) return;
    // A refusal usually means that the light on screen was out of date.
    const duel = await api.post("/api/duels", { body: { ghost: light.id } }).finally(refreshTown);
    closeAllSheets();
    applyDuel(duel);
  });

  return (
    <>
      <GhostProgress ghost={light} rules={rules} />
      {obstacle ? (
        <p class="muted">{obstacle}</p>
      ) : (
        <>
          <p>
            Win, and you get your fee back plus <Mint amount={bounty(light.losses, rules)} />. Lose,
            and the fee goes to the prize pool.
          </p>
          <Button
            size="large"
            wide
            icon={Swords}
            busy={challenge.busy}
            onClick={() => challenge.run()}
          >
            Challenge for{" "}
            {me.value?.pursuits.questing.moves.duel ? "free" : formatMint(rules.duel_fee)}
          </Button>
        </>
      )}
    </>
  );
}
