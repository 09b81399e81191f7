import { ChevronsUp, Fish, Flame, Gift } from "lucide-preact";
import {
  api,
  Button,
  Chip,
  myId,
  openSheet,
  Row,
  requireSignIn,
  type Slots,
  useLoad,
} from "../shell";

/** On a player's card: how far they have come, and the way to give them mint. */
export default function PlayerWealth({ id, name }: Slots["player"]) {
  const { data: renown } = useLoad(
    () => api.getPublic("/api/public/players/{id}/renown", { params: { path: { id } } }),
    [id],
  );

  async function give(): Promise<void> {
    if (await requireSignIn()) openSheet("gift", { to: id, name });
  }
  return (
    <>
      {id !== myId.value && (
        <Button variant="secondary" icon={Gift} onClick={give}>
          Give mint
        </Button>
      )}
      {renown && (
        <Row wrap>
          <Chip tone="brand" icon={ChevronsUp}>
            Level {renown.level}
          </Chip>
          {renown.streak_days > 0 && (
            <Chip tone="duel" icon={Flame}>
              {renown.streak_days}-day streak
            </Chip>
          )}
          {renown.is_big_fish && (
            <Chip tone="gold" icon={Fish}>
              Big fish
            </Chip>
          )}
        </Row>
      )}
    </>
  );
}
