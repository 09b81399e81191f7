/** A page apart from the game, for scripts/interior_sheet.py and scripts/bench_club.py. */
import "@fontsource-variable/nunito";
import {
  Color,
  DirectionalLight,
  HemisphereLight,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";
import venues from "../../../../chalicelib/indoors/venues.json";
import { avatarFromSeed, HAIR, namesOf, OUTFITS } from "../../avatar/options";
import { cycle, spread } from "../../city/kit/arrange";
import { cast } from "../cast";
import { MOVE_IDS, MOVE_NAMES, type Move } from "../dances";
import { Figure } from "../figures/Figure";
import { MOVES } from "../figures/moves";
import { type Posture, standing } from "../figures/postures";
import { UNIFORMS } from "../figures/uniforms";
import { PLANS } from "../plans";
import { Floor } from "../plans/Floor";
import { RoomScene } from "../scene/RoomScene";
import { thingsOf } from "../things";
import { guest } from "./guest";

const [WIDTH, HEIGHT, LABEL, COLUMNS] = [480, 320, 32, 4];

interface Cell {
  label: string;
  /** Renders, or else returns a picture. */
  draw(): unknown;
}

function labelOf(id: string, name: string): string {
  const kind = id.replace("_", " ");
  return kind === name.toLowerCase() ? name : `${name} (${kind})`;
}

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(WIDTH, HEIGHT);
renderer.shadowMap.enabled = true;

function drawRoom(id: string, people: ReturnType<typeof guest>[]): void {
  const [plan, floor] = [PLANS[id], new Floor(PLANS[id])];
  const regulars = [0, 1, 2].map((index) => ({ id: `${id}${index}`, name: "Regular", title: "" }));
  const scene = new RoomScene(plan, floor);
  scene.props.things = thingsOf(plan, []);
  scene.props.menu = [{ id: "drink", name: "Drink", course: "drink" }];
  scene.setCast(cast(plan, floor, { myId: "me", people, regulars, now: 0 }));
  scene.camera.aspect = WIDTH / HEIGHT;
  scene.update(0.08, Number.POSITIVE_INFINITY);
  renderer.render(scene, scene.camera);
  scene.discard();
}

function drawRow(figures: Figure[]): void {
  const scene = new Scene().add(
    new HemisphereLight(0xffffff, 0xffe6cc, 2),
    new DirectionalLight(0xffffff, 1.3),
  );
  scene.children[1].position.set(2, 4, 5);
  scene.background = new Color(0xd9d0ff);
  spread(figures.length, 3.3).forEach((x, place) => {
    figures[place].position.x = x;
    figures[place].rotation.y = 0.35;
  });
  const camera = new PerspectiveCamera(22, WIDTH / HEIGHT);
  camera.position.set(0, 2, 8.2);
  camera.lookAt(0, 1, 0);
  renderer.render(scene.add(...figures), camera);
}

function posed(person: number, posture: Posture, uniform?: string): Figure {
  const look = { hair: cycle(namesOf(HAIR), person), outfit: cycle(namesOf(OUTFITS), person) };
  const figure = new Figure({ ...avatarFromSeed(`dancer ${person}`), ...look }, uniform);
  figure.assume(posture);
  return figure;
}

/** Four people, each at a different moment of the move. */
function drawMove(move: Move, index: number): void {
  drawRow([0, 0.65, 1.1, 3.5].map((beat, place) => posed(index * 4 + place, MOVES[move](beat))));
}

function uniformCells(): Cell[] {
  const skills = Object.keys(UNIFORMS);
  return [0, 5, 9].map((from, row, starts) => {
    const shown = skills.slice(from, starts[row + 1]);
    return {
      label: `At work: ${shown.join(", ")}`,
      draw: () => drawRow(shown.map((skill, at) => posed((from + at) % 9, standing(at), skill))),
    };
  });
}

async function photoCell([label, src]: [string, string]): Promise<Cell> {
  const photo = Object.assign(new Image(), { src });
  await photo.decode();
  return { label, draw: () => photo };
}

/** `photos` are the rides, which need a whole city: an address for each label. */
async function drawSheet(photos: Record<string, string>): Promise<HTMLCanvasElement> {
  const visitors = [guest("me"), guest("sitter", { seat: 0, seated_until: 1, holding: "drink" })];
  const cells: Cell[] = [
    ...venues.map(({ id, name }) => ({
      label: labelOf(id, name),
      draw: () => drawRoom(id, visitors),
    })),
    {
      label: "Dancing with a regular",
      draw: () => drawRoom("club", [guest("me", { move: "disco_point", partner: "regular:0" })]),
    },
    ...MOVE_IDS.map((move, index) => ({
      label: MOVE_NAMES[move],
      draw: () => drawMove(move, index),
    })),
    ...uniformCells(),
    ...(await Promise.all(Object.entries(photos).map(photoCell))),
  ];
  const size = {
    width: COLUMNS * WIDTH,
    height: Math.ceil(cells.length / COLUMNS) * (HEIGHT + LABEL),
  };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, size.width, size.height);
  Object.assign(pen, {
    fillStyle: "#23304a",
    textAlign: "center",
    font: "700 18px 'Nunito Variable'",
  });
  cells.forEach(({ label, draw }, index) => {
    const [x, y] = [(index % COLUMNS) * WIDTH, Math.floor(index / COLUMNS) * (HEIGHT + LABEL)];
    const photo = draw();
    pen.drawImage(photo instanceof Image ? photo : renderer.domElement, x, y);
    pen.fillText(label, x + WIDTH / 2, y + HEIGHT + 22, WIDTH - 16);
  });
  return canvas;
}

/** The first frame of a club where this many players dance, counted by the renderer. */
function measureClub(players: number): { calls: number; triangles: number } {
  drawRoom(
    "club",
    Array.from({ length: players }, (_, index) =>
      guest(`player ${index}`, { move: cycle(MOVE_IDS, index) }),
    ),
  );
  const { calls, triangles } = renderer.info.render;
  return { calls, triangles };
}

await document.fonts.load("700 18px 'Nunito Variable'");
Object.assign(window, { drawSheet, measureClub });
