import {
  ChevronRight,
  Download,
  LogIn,
  LogOut,
  Moon,
  Sun,
  SunMoon,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { VNode } from "preact";
import { LegalLinks } from "../../legal/links";
import { useAction } from "../api/hooks";
import { sound } from "../effects/sound";
import { toast } from "../effects/toast";
import type { MenuEntry, MenuSection } from "../extend";
import { me, signOut } from "../live/player";
import { collect } from "../registry";
import { closeAllSheets, closeSheet, navigate, openSheet, route } from "../routing/router";
import { requireSignIn } from "../signin/gate";
import { themeChoice } from "../theme";
import { Button } from "../ui/Button";
import type { Tone } from "../ui/classes";
import { Sheet } from "../ui/Dialog";
import { Face } from "../ui/Face";
import { ListRow } from "../ui/ListRow";
import { Tabs } from "../ui/Tabs";
import { installOffer } from "../worker/start";
import css from "./MenuSheet.module.css";

const THEMES = [
  { id: "auto", label: "Auto", icon: SunMoon },
  { id: "light", label: "Light", icon: Sun },
  { id: "dark", label: "Dark", icon: Moon },
] as const;

const SECTIONS: { id: MenuSection; title: string; tone: Tone }[] = [
  { id: "play", title: "Play", tone: "duel" },
  { id: "town", title: "Around town", tone: "free" },
  { id: "mine", title: "Mine", tone: "brand" },
];

function entriesOf(section?: MenuSection): MenuEntry[] {
  const leadsHere = (entry: MenuEntry): boolean =>
    "href" in entry && entry.href.split("?")[0] === route.value.pathname;
  return collect((feature) => feature.menu).filter(
    (entry) => entry.section === section && !leadsHere(entry),
  );
}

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

function Install(): VNode | null {
  const offer = installOffer.value;
  if (!offer) return null;

  function install(): void {
    // An offer can be made only once. The browser sends another if this one is declined.
    installOffer.value = null;
    void offer?.prompt();
  }

  return (
    <ListRow
      leading={<Download class={css.icon} size={36} />}
      title="Install Newtown"
      detail="Open it from your home screen"
      onClick={install}
    />
  );
}

export default function MenuSheet(): VNode {
  return (
    <Sheet title="Menu">
      <Account />
      {SECTIONS.map(({ id, title, tone }) => (
        <section key={id} class={css.section} data-tone={tone}>
          <h3>{title}</h3>
          {entriesOf(id).map((entry) => (
            <button key={entry.label} type="button" class={css.tile} onClick={() => follow(entry)}>
              <entry.icon size={26} strokeWidth={2.25} />
              {entry.label}
            </button>
          ))}
        </section>
      ))}
      <div>
        <Install />
        {entriesOf().map((entry) => (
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
      <LegalLinks />
    </Sheet>
  );
}
