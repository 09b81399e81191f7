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
import { PLANS } from "../plans";
import { Floor } from "../plans/Floor";
import { RoomScene } from "../scene/RoomScene";
import { thingsOf } from "../things";
import { guest } from "./guest";

const [WIDTH, HEIGHT, LABEL, COLUMNS] = [480, 320, 32, 4];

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

/** Four people, each at a different moment of the move. */
function drawMove(move: Move, index: number): void {
  const scene = new Scene().add(
    new HemisphereLight(0xffffff, 0xffe6cc, 2),
    new DirectionalLight(0xffffff, 1.3),
  );
  scene.children[1].position.set(2, 4, 5);
  scene.background = new Color(0xd9d0ff);
  spread(4, 3.3).forEach((x, moment) => {
    const person = index * 4 + moment;
    const look = { hair: cycle(namesOf(HAIR), person), outfit: cycle(namesOf(OUTFITS), person) };
    const figure = new Figure({ ...avatarFromSeed(`dancer ${person}`), ...look });
    figure.assume(MOVES[move]([0, 0.65, 1.1, 3.5][moment]));
    figure.position.x = x;
    figure.rotation.y = 0.35;
    scene.add(figure);
  });
  const camera = new PerspectiveCamera(22, WIDTH / HEIGHT);
  camera.position.set(0, 2, 8.2);
  camera.lookAt(0, 1, 0);
  renderer.render(scene, camera);
}

function drawSheet(): HTMLCanvasElement {
  const visitors = [guest("me"), guest("sitter", { seat: 0, seated_until: 1, holding: "drink" })];
  const cells = [
    ...venues.map(({ id, name }) => ({
      label: `${name} (${id})`,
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
    draw();
    pen.drawImage(renderer.domElement, x, y);
    pen.fillText(label, x + WIDTH / 2, y + HEIGHT + 22);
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
