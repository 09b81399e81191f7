import { Flame } from "lucide-preact";
import { me, openSheet } from "../shell";
import { HudButton } from "../shell/frame/HudButton";

export default function FlameButton() {
  const living = me.value?.living;
  if (!living) return null;
  return (
    <HudButton
      icon={Flame}
      tone={living.streak_is_kept ? "duel" : "plain"}
      label={`Your ${living.streak_days}-day streak`}
      onClick={() => openSheet("streak")}
    >
      {living.streak_days}
    </HudButton>
  );
}
