import {
  Armchair,
  DoorOpen,
  type LucideIcon,
  Palette,
  PartyPopper,
  Sofa,
  Utensils,
} from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choices, Swatches } from "../avatar/Choices";
import { Fitting } from "../avatar/Fitting";
import { ActionButton } from "../people/ActionButton";
import { Toggle } from "../people/Toggle";
import { goTo } from "../places/here";
import {
  api,
  closeSheet,
  Field,
  Loaded,
  type Schemas,
  Sheet,
  sound,
  toast,
  useAction,
  useLoad,
} from "../shell";
import { HousePicture } from "./HousePicture";
import { type Design, ROOFS, ROOMS, STARTER, STYLES, WALLS } from "./options";
import { myStandingHouse } from "./standing";

const SIGN_CHARACTERS = 24;
const ROOM_ICONS: Record<Design["room"], LucideIcon> = {
  living_room: Sofa,
  lounge: Armchair,
  studio: Palette,
  party_room: PartyPopper,
  dining_room: Utensils,
};

export default function HouseSheet(): VNode {
  const mine = useLoad(() => api.get("/api/houses/mine"));
  return (
    <Sheet title="My house">
      <Loaded load={mine}>{(house) => <Editor {...house} />}</Loaded>
    </Sheet>
  );
}

function drawRoom(room: Design["room"]): VNode {
  const Icon = ROOM_ICONS[room];
  return <Icon size={30} />;
}

function Editor({ plan, locked }: Schemas["MyHouse"]): VNode {
  const [design, setDesign] = useState(plan?.design ?? STARTER);
  const [shown, setShown] = useState(plan?.shown ?? true);
  const change = (parts: Partial<Design>): void => setDesign({ ...design, ...parts });
  const standing = myStandingHouse();
  const save = useAction(async () => {
    await api.put("/api/houses/mine", { body: { design, shown } });
    sound.play("point");
    toast(shown ? "Saved. Look for it in the next town!" : "Your house is saved.", "good");
    closeSheet();
  });

  return (
    <>
      <Fitting
        preview={<HousePicture design={design} width={156} />}
        isLocked={locked.includes(design.style)}
        save={save}
      >
        {standing && (
          <ActionButton icon={DoorOpen} act={() => goTo(standing.tile)}>
            Go home
          </ActionButton>
        )}
      </Fitting>
      <Toggle
        label="Show my house in the game"
        hint="It is free. Changes show from the next town."
        value={shown}
        onChange={setShown}
      />
      <Field
        label="Name on the sign"
        maxLength={SIGN_CHARACTERS}
        autocomplete="off"
        value={design.sign}
        onValue={(sign) => change({ sign })}
      />
      <Choices
        legend="Style"
        labels={STYLES}
        locked={locked}
        value={design.style}
        onChange={(style) => change({ style })}
        draw={(style) => <HousePicture design={{ ...design, style }} width={62} />}
      />
      <Swatches
        legend="Walls"
        colours={WALLS}
        value={WALLS.indexOf(design.wall)}
        onChange={(index) => change({ wall: WALLS[index] })}
      />
      <Swatches
        legend="Roof"
        colours={ROOFS}
        value={ROOFS.indexOf(design.roof)}
        onChange={(index) => change({ roof: ROOFS[index] })}
      />
      <Choices
        legend="Room inside"
        labels={ROOMS}
        value={design.room}
        onChange={(room) => change({ room })}
        draw={drawRoom}
      />
    </>
  );
}
