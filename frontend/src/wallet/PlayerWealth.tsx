import { ChevronsUp, Fish, Flame } from "lucide-preact";
import { api, Chip, Row, type Slots, useLoad } from "../shell";

/** On a player's card: how far they have come. */
export default function PlayerWealth({ id }: Slots["player"]) {
  const { data: renown } = useLoad(
    () => api.getPublic("/api/public/players/{id}/renown", { params: { path: { id } } }),
    [id],
  );

  if (!renown) return null;
  return (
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
  );
}
