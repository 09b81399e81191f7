import { Armchair, Footprints } from "lucide-preact";
import type { VNode } from "preact";
import { Button, formatCountdown, now, type Schemas } from "../shell";
import { myPose } from "./actions";
import { isSeated } from "./cast";
import css from "./Inside.module.css";
import type { Thing, Use } from "./things";

interface ThingsBarProps {
  interior: Schemas["Interior"];
  things: Thing[];
  onUse: (use: Use) => void;
  onRise: () => void;
}

/** A button for everything in the room, for Lite and for the keyboard. */
export function ThingsBar({ interior, things, onUse, onRise }: ThingsBarProps): VNode {
  const pose = myPose.value;
  const seats = [...Array(interior.seats).keys()];
  const dish = interior.menu.find(({ id }) => id === pose?.holding);
  const listed = things.filter(({ use }) => use.kind !== "seat" && use.kind !== "dance_floor");
  return (
    <div class={css.things}>
      {interior.things.includes("dance_floor") && (
        <Button
          size="small"
          icon={Footprints}
          onClick={() => (pose?.move ? onRise() : onUse({ kind: "dance_floor" }))}
        >
          {pose?.move ? "Stop dancing" : "Dance"}
        </Button>
      )}
      {pose && isSeated(pose, now.value) ? (
        <Button size="small" icon={Armchair} onClick={onRise}>
          Stand up ({formatCountdown(pose.seated_until - now.value)})
        </Button>
      ) : (
        <Button
          size="small"
          variant="secondary"
          icon={Armchair}
          onClick={() => onUse({ kind: "seat", seats })}
        >
          Sit down
        </Button>
      )}
      {listed.map(({ label, icon, use }) => (
        <Button key={label} size="small" variant="secondary" icon={icon} onClick={() => onUse(use)}>
          {use.kind === "menu" && dish ? `Menu: having ${dish.name}` : label}
        </Button>
      ))}
    </div>
  );
}
