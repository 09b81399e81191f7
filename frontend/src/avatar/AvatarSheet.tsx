import { Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  api,
  Button,
  closeSheet,
  Loaded,
  myId,
  Sheet,
  sound,
  Tabs,
  toast,
  useAction,
  useLoad,
} from "../shell";
import { Choices, Swatches } from "./Choices";
import { Fitting } from "./Fitting";
import { rememberAvatar } from "./known";
import {
  type Avatar,
  avatarFromSeed,
  EXTRAS,
  EYES,
  HAIR,
  HAIR_COLOURS,
  MOUTHS,
  OUTFIT_COLOURS,
  OUTFITS,
  SKINS,
} from "./options";
import { Portrait } from "./Portrait";

const SECTIONS = [
  { id: "face", label: "Face" },
  { id: "hair", label: "Hair" },
  { id: "outfit", label: "Outfit" },
] as const;

export default function AvatarSheet(): VNode {
  const mine = useLoad(() => api.get("/api/avatar"));
  const id = myId.value ?? "";
  return (
    <Sheet title="My look">
      <Loaded load={mine}>
        {({ avatar, locked }) => (
          <Editor id={id} first={avatar ?? avatarFromSeed(id)} locked={locked} />
        )}
      </Loaded>
    </Sheet>
  );
}

function Editor({ id, first, locked }: { id: string; first: Avatar; locked: string[] }): VNode {
  const [avatar, setAvatar] = useState(first);
  const [section, setSection] = useState<(typeof SECTIONS)[number]["id"]>("face");
  const save = useAction(async () => {
    await api.put("/api/avatar", { body: avatar });
    rememberAvatar(id, avatar);
    sound.play("point");
    toast("Looking good!", "good");
    closeSheet();
  });

  function bind<Part extends keyof Avatar>(part: Part) {
    const wearing = (choice: Avatar[Part]): Avatar => ({ ...avatar, [part]: choice });
    return {
      value: avatar[part],
      onChange: (choice: Avatar[Part]) => setAvatar(wearing(choice)),
      draw: (choice: Avatar[Part]) => (
        <Portrait
          avatar={wearing(choice)}
          size={56}
          crop={section === "hair" ? "whole" : section}
        />
      ),
    };
  }

  return (
    <>
      <Fitting
        preview={<Portrait avatar={avatar} size={128} />}
        isLocked={locked.includes(avatar.outfit)}
        save={save}
      >
        <Button
          variant="secondary"
          size="small"
          icon={Shuffle}
          onClick={() => setAvatar(avatarFromSeed(String(Math.random())))}
        >
          Surprise me
        </Button>
      </Fitting>
      <Tabs label="Parts" tabs={SECTIONS} value={section} onChange={setSection} />
      {section === "face" && (
        <>
          <Swatches legend="Skin" colours={SKINS} {...bind("skin")} />
          <Choices legend="Eyes" labels={EYES} {...bind("eyes")} />
          <Choices legend="Mouth" labels={MOUTHS} {...bind("mouth")} />
          <Choices legend="Extra" labels={EXTRAS} {...bind("extra")} />
        </>
      )}
      {section === "hair" && (
        <>
          <Swatches legend="Hair colour" colours={HAIR_COLOURS} {...bind("hair_colour")} />
          <Choices legend="Style" labels={HAIR} {...bind("hair")} />
        </>
      )}
      {section === "outfit" && (
        <>
          <Swatches legend="Colour" colours={OUTFIT_COLOURS} {...bind("outfit_colour")} />
          <Choices legend="Clothes" labels={OUTFITS} locked={locked} {...bind("outfit")} />
        </>
      )}
    </>
  );
}
