import { Volume2, VolumeX } from "lucide-preact";
import type { VNode } from "preact";
import { Button, sound } from "../../shell";

/** Sound starts off, and a game hides the menu that switches it on. */
export function SoundSwitch(): VNode {
  const isOn = sound.enabled.value;

  function flip(): void {
    sound.enabled.value = !isOn;
    sound.play("coin");
  }

  return (
    <Button variant="secondary" size="small" icon={isOn ? Volume2 : VolumeX} onClick={flip}>
      Sound is {isOn ? "on" : "off"}
    </Button>
  );
}
