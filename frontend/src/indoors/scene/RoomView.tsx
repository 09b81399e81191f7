import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Vector3 } from "three";
import { activeCity } from "../../city/active";
import { onPush, reducedMotion, type Schemas } from "../../shell";
import { openSheets } from "../../shell/routing/router";
import type { Role } from "../cast";
import { secondsNow } from "../dances";
import type { Floor } from "../plans/Floor";
import type { Plan, Point } from "../plans/plan";
import type { Thing, Use } from "../things";
import type { Picked } from "./picking";
import { RoomScene } from "./RoomScene";
import css from "./RoomView.module.css";
import { Viewer } from "./Viewer";

export interface RoomViewProps {
  interior: Schemas["Interior"];
  plan: Plan;
  floor: Floor;
  roles: Role[];
  things: Thing[];
  onUse: (use: Use) => void;
  onMeet: (role: Role) => void;
  onWalk: (to: Point) => void;
}

const STEPS: Record<string, [right: number, back: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface LabelProps {
  viewer: Viewer;
  anchor: () => Vector3 | undefined;
  look: string;
  children: ComponentChildren;
}

function Label({ viewer, anchor, look, children }: LabelProps): VNode {
  const ref = useRef<HTMLSpanElement>(null);
  // The page renders every second, which must not make a still room draw itself again.
  const latest = useRef(anchor);
  latest.current = anchor;
  useEffect(() => {
    const label = ref.current;
    if (!label) return;
    viewer.labels.set(label, () => latest.current());
    viewer.isDirty = true;
    return () => void viewer.labels.delete(label);
  }, [viewer]);
  return (
    <span ref={ref} class={css.label} data-look={look} aria-hidden="true">
      {children}
    </span>
  );
}

function answer(scene: RoomScene, picked: Picked, { onUse, onMeet, onWalk }: RoomViewProps): void {
  if ("role" in picked) onMeet(picked.role);
  else if ("point" in picked) {
    if (scene.me) onWalk(scene.me.walkNear(picked.point));
  } else {
    const { use, fixture } = picked.thing;
    // For a seat or a dance, the server's answer is what sends the figure there.
    if (fixture.seats || fixture.flat || scene.me?.role.act !== "stand") onUse(use);
    else onWalk(scene.me.walkNear(fixture, () => onUse(use)));
  }
}

export default function RoomView(props: RoomViewProps): VNode {
  const { interior, plan, floor, roles, things } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [viewer, setViewer] = useState<Viewer>();
  const city = activeCity.value;
  const isCovered = openSheets.value.at(-1)?.name !== "inside";

  useEffect(() => city?.pause(), [city]);
  useEffect(() => {
    if (!canvas.current) return;
    const scene = new RoomScene(plan, floor);
    const opened = new Viewer(canvas.current, scene, (picked) =>
      answer(scene, picked, latest.current),
    );
    const stopListening = onPush("sprayed", ({ dancer }) => {
      const actor = scene.actors.get(dancer);
      if (actor && !reducedMotion()) scene.props.shower(actor, secondsNow());
    });
    setViewer(opened);
    return () => {
      stopListening();
      opened.close();
    };
  }, [plan, floor]);
  useEffect(() => {
    if (!viewer) return;
    viewer.scene.setCast(roles);
    Object.assign(viewer.scene.props, { things, menu: interior.menu });
    Object.assign(viewer, { isCovered, isDirty: true });
  }, [viewer, roles, things, interior, isCovered]);

  function step(event: KeyboardEvent): void {
    const [from, way] = [viewer?.scene.me?.figure.position, STEPS[event.key]];
    if (!viewer || !from || !way) return;
    event.preventDefault();
    const stride = new Vector3(way[0], 0, way[1]).applyQuaternion(viewer.scene.camera.quaternion);
    answer(viewer.scene, { point: stride.setY(0).normalize().add(from) }, props);
    viewer.isDirty = true;
  }

  const overHead = ({ id, act }: Role): Vector3 | undefined =>
    viewer?.scene.actors
      .get(id)
      ?.figure.position.clone()
      .setY(act === "sit" ? 1.65 : 2.05);
  return (
    <div class={css.view}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={`${interior.name}. Tap the floor or use the arrow keys to walk.`}
        onKeyDown={step}
      />
      {viewer &&
        things
          .filter(({ fixture }) => !fixture.seats && !fixture.flat)
          .map(({ icon: Icon, fixture: { x, z, size }, label }) => (
            <Label
              key={`${x} ${z}`}
              viewer={viewer}
              look="thing"
              anchor={() => new Vector3(x, size[1] + 0.1, z)}
            >
              <Icon size={14} strokeWidth={2.75} />
              <span>{label}</span>
            </Label>
          ))}
      {viewer &&
        roles
          .filter(({ name }) => name)
          .map((role) => (
            <Label key={role.id} viewer={viewer} look={role.kind} anchor={() => overHead(role)}>
              {role.kind === "me" ? "You" : role.name}
              {role.kind === "regular" && <small>NPC</small>}
            </Label>
          ))}
    </div>
  );
}
