import { ChevronRight, LogIn, LogOut, Moon, Sun, SunMoon, Volume2, VolumeX } from "lucide-preact";
import type { VNode } from "preact";
import { useAction } from "../api/hooks";
import { sound } from "../effects/sound";
import { toast } from "../effects/toast";
import type { MenuEntry } from "../extend";
import { me, signOut } from "../live/player";
import { collect } from "../registry";
import { closeAllSheets, closeSheet, navigate, openSheet } from "../routing/router";
import { requireSignIn } from "../signin/gate";
import { themeChoice } from "../theme";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Dialog";
import { Face } from "../ui/Face";
import { ListRow } from "../ui/ListRow";
import { Tabs } from "../ui/Tabs";
import css from "./MenuSheet.module.css";

const THEMES = [
  { id: "auto", label: "Auto", icon: SunMoon },
  { id: "light", label: "Light", icon: Sun },
  { id: "dark", label: "Dark", icon: Moon },
] as const;

async function follow(entry: MenuEntry): Promise<void> {
  if (entry.signedIn && !(await requireSignIn())) return;
  if ("href" in entry) return navigate(entry.href);
  closeSheet();
  openSheet(entry.sheet);
}

function Account(): VNode {
  const leave = useAction(async () => {
    await signOut();
    closeAllSheets();
    toast("Signed out. You can keep watching.");
  });
  const player = me.value;
  if (!player) {
    return (
      <Button wide icon={LogIn} onClick={requireSignIn}>
        Sign in to play
      </Button>
    );
  }
  return (
    <ListRow
      leading={<Face id={player.id} size={52} />}
      title={player.name}
      detail={`Level ${player.level}`}
      trailing={
        <Button
          variant="secondary"
          size="small"
          icon={LogOut}
          busy={leave.busy}
          onClick={() => leave.run()}
        >
          Sign out
        </Button>
      }
    />
  );
}

function SoundSwitch(): VNode {
  const on = sound.enabled.value;
  const Icon = on ? Volume2 : VolumeX;

  function toggle(): void {
    sound.enabled.value = !on;
    sound.play("coin");
  }

  return (
    <button type="button" class={css.switch} role="switch" aria-checked={on} onClick={toggle}>
      <Icon class={css.icon} size={36} />
      Sound
    </button>
  );
}

export default function MenuSheet(): VNode {
  return (
    <Sheet title="Menu">
      <Account />
      <div>
        {collect((feature) => feature.menu).map((entry) => (
          <ListRow
            key={entry.label}
            leading={<entry.icon class={css.icon} size={36} />}
            title={entry.label}
            trailing={<ChevronRight class="muted" size={20} />}
            onClick={() => follow(entry)}
          />
        ))}
        <SoundSwitch />
      </div>
      <Tabs
        label="Theme"
        tabs={THEMES}
        value={themeChoice.value}
        onChange={(choice) => {
          themeChoice.value = choice;
        }}
      />
    </Sheet>
  );
}
