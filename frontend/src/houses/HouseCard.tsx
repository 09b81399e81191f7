import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { PersonRow } from "../people/PersonRow";
import { Card, IconButton, myId, openSheet, Row } from "../shell";
import { HousePicture } from "./HousePicture";
import css from "./Houses.module.css";
import { ROOMS, STYLES } from "./options";
import { houseOn, nameOf } from "./standing";

/** Whose house a place is, if it is a player's. */
export default function HouseCard({ tile }: { tile: number }): VNode | null {
  const house = houseOn(tile);
  if (!house) return null;
  const { design, owner_id: id, owner_name: name } = house;
  const canReport = design.sign && myId.value && myId.value !== id;
  return (
    <Card>
      <Row gap={3}>
        <HousePicture design={design} width={120} />
        <div class={css.about}>
          <h3>{nameOf(house)}</h3>
          <p class="muted">
            {STYLES[design.style]} with a {ROOMS[design.room].toLowerCase()}
          </p>
        </div>
      </Row>
      <PersonRow person={{ id, name }} detail="Lives here">
        {canReport && (
          <IconButton
            icon={Flag}
            label="Report the sign"
            onClick={() => openSheet("report", { kind: "house", id })}
          />
        )}
      </PersonRow>
    </Card>
  );
}
