import { Hammer } from "lucide-preact";
import type { VNode } from "preact";
import { ActionButton } from "../people/ActionButton";
import { goTo } from "../places/here";
import { Empty, ListRow, openSheet, town } from "../shell";
import { HousePicture } from "./HousePicture";
import { nameOf, standingHouses } from "./standing";

/** The players' houses that can be visited in this town. */
export function Neighbourhood(): VNode {
  const houses = standingHouses();
  const isBuilding = town.value?.phase === "join";
  return (
    <>
      {houses.length === 0 && (
        <Empty title={isBuilding ? "Still being built" : "No players' houses here"}>
          {isBuilding
            ? "Houses open when the hunt starts."
            : "Build one, and it will stand in the next town."}
        </Empty>
      )}
      <ActionButton icon={Hammer} act={() => openSheet("house")}>
        My house
      </ActionButton>
      {houses.map((house) => (
        <ListRow
          key={house.owner_id}
          leading={<HousePicture design={house.design} width={60} />}
          title={nameOf(house)}
          detail={house.owner_name}
          trailing={
            <ActionButton aria-label={`Visit ${nameOf(house)}`} act={() => goTo(house.tile)}>
              Visit
            </ActionButton>
          }
        />
      ))}
    </>
  );
}
