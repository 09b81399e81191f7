import { Building2, Construction, Maximize, Minus, Plus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { circle } from "../../people/circle";
import { cx, IconButton, Lazy, me, navigate, openSheet, theme, town } from "../../shell";
import { radiusOf, type Spot, spotOf, tileAt } from "../../town/spiral";
import { GhostFigure } from "../art/GhostFigure";
import { Haunter } from "../art/Haunter";
import { knownLights } from "../ghosts/lights";
import type { Light, Town } from "../types";
import { count, LIGHT_LABELS } from "../words";
import {
  type Camera,
  flatten,
  type Point,
  panned,
  type Size,
  toScreen,
  toSpot,
  wholeTown,
  zoomed,
} from "./camera";
import { paintTown } from "./paint";
import { DAY, NIGHT } from "./palette";
import css from "./TownMap.module.css";
import { useGestures } from "./useGestures";

const ZOOM_STEP = 1.5;
/** With more lights than this, names would hide the town, so they show on hover and focus only. */
const MOST_NAMED = 12;

const loadFriends = () => import("../../people/FriendsOnMap");

export default function TownMap() {
  // A new town starts with a new camera.
  return town.value && <Board key={town.value.round} town={town.value} />;
}

function Board({ town }: { town: Town }) {
  const frame = useRef<HTMLElement>(null);
  const view = useSize(frame);
  const [moved, setMoved] = useState<Camera | null>(null);
  const radius = radiusOf(town.tiles);
  const home = wholeTown(radius, view);
  const camera = moved ?? home;
  const pan = (by: Point) => setMoved((last) => panned(last ?? home, by, radius));
  const zoom = (factor: number) => setMoved((last) => zoomed(last ?? home, factor));
  const openPlace = (point: Point) => {
    const tile = tileAt(toSpot(point, camera, view));
    if (tile < town.tiles) openSheet("place", { tile });
  };
  const gestures = useGestures(pan, zoom, openPlace);
  const lights = knownLights.value;

  return (
    <section
      ref={frame}
      class={cx(css.map, moved && css.held)}
      aria-label={`Map of ${town.name}`}
      {...gestures}
    >
      <Ground town={town} camera={camera} view={view} />
      {circle.value?.friends.some(({ spot }) => spot) && (
        <Lazy
          load={loadFriends}
          props={{ round: town.round, place: (spot: Spot) => toScreen(spot, camera, view) }}
        />
      )}
      {lights.map((light) => {
        if (light.tile === null) return null;
        const spot = spotOf(light.tile);
        const at = toScreen(spot, camera, view);
        const inView = at.x > 0 && at.x < view.width && at.y > 0 && at.y < view.height;
        const bringIntoView = () => setMoved({ ...camera, centre: flatten(spot) });
        return (
          <MapLight
            key={light.id}
            light={light}
            at={at}
            named={lights.length <= MOST_NAMED}
            onFocus={inView ? undefined : bringIntoView}
          />
        );
      })}
      {town.phase === "join" ? (
        <p class={css.sign}>
          <Construction size={18} /> Building {town.name}: {count(town.tiles, "tile")} so far
        </p>
      ) : (
        <Legend />
      )}
      <div class={css.controls}>
        <IconButton icon={Plus} label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon={Building2} label="3D city" onClick={() => navigate("/?view=city")} />
        {moved && (
          <IconButton icon={Maximize} label="Reset the map" onClick={() => setMoved(null)} />
        )}
      </div>
    </section>
  );
}

function Ground({ town, camera, view }: { town: Town; camera: Camera; view: Size }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { round, tiles, phase } = town;
  const colours = theme.value === "dark" ? NIGHT : DAY;

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.canvas.width = view.width * devicePixelRatio;
    context.canvas.height = view.height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    paintTown(
      context,
      { round, tiles, colours, underConstruction: phase === "join" },
      camera,
      view,
    );
  }, [round, tiles, phase, colours, camera.scale, camera.centre.x, camera.centre.y, view]);

  return <canvas ref={canvas} class={css.ground} />;
}

interface MapLightProps {
  light: Light;
  at: Point;
  named: boolean;
  onFocus?: () => void;
}

function MapLight({ light, at, named, onFocus }: MapLightProps) {
  const isMine = light.id === me.value?.id;
  return (
    <button
      type="button"
      class={cx(css.light, css[light.state], (named || isMine) && css.named)}
      style={{ translate: `${at.x}px ${at.y}px` }}
      aria-label={`${light.name}: ${LIGHT_LABELS[light.state]}`}
      onClick={() => openSheet("ghost", { id: light.id })}
      onFocus={onFocus}
    >
      <Haunter id={light.id} look={light.state} size={44} />
      <bdi class={css.name}>{isMine ? "You" : light.name}</bdi>
    </button>
  );
}

function Legend() {
  return (
    <p class={css.sign}>
      {(["free", "duel", "golden"] as const).map((state) => (
        <span key={state}>
          <GhostFigure look={state} size={20} /> {LIGHT_LABELS[state]}
        </span>
      ))}
    </p>
  );
}

function useSize(element: { current: HTMLElement | null }): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      setSize({ width: contentRect.width, height: contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
