import { around } from "../../city/kit/arrange";
import { Kit } from "../../city/kit/Kit";
import { lamp, shade, WHITE } from "../../city/kit/paints";
import type { PieceId } from "../plans/pieces";
import { fixturesOf, type Plan } from "../plans/plan";
import * as civic from "./civic";
import * as decor from "./decor";
import * as games from "./games";
import * as machines from "./machines";
import * as outdoors from "./outdoors";
import type { Drawing } from "./parts";
import * as seating from "./seating";
import * as sport from "./sport";
import { drawSurroundings } from "./surroundings";
import * as tables from "./tables";

const WALL_HEIGHT = 3.2;

const DRAWINGS: Record<PieceId, Drawing> = {
  ...seating,
  ...tables,
  ...games,
  ...decor,
  ...civic,
  ...outdoors,
  ...machines,
  ...sport,
};

export function drawFurniture(plan: Plan): Kit {
  const kit = new Kit();
  for (const { id, x, z, turn, colour } of fixturesOf(plan)) {
    kit.place({ at: [x, 0, z], turn }, () => DRAWINGS[id](kit, colour));
  }
  return kit;
}

/** The floor and walls. A wall has only its inner face, so the camera sees in from any side. */
export function drawShell(plan: Plan): Kit {
  const kit = new Kit();
  const { size, walls, accent, dark } = plan;
  drawFloor(kit, plan);
  if (walls === undefined) {
    drawSurroundings(kit, plan);
    return kit;
  }
  around(kit, 4, (side) => {
    const [length, z] = [size[side % 2], -size[(side + 1) % 2] / 2];
    kit.panel([0, 0, z], length, WALL_HEIGHT, walls);
    kit.panel([0, 0, z + 0.005], length, 0.9, shade(walls, 0.72));
    for (const y of [0, 0.9, WALL_HEIGHT - 0.08]) {
      kit.panel([0, y, z + 0.01], length, 0.08, dark ? lamp(accent) : WHITE);
    }
  });
  return kit;
}

function drawFloor(kit: Kit, { size: [across, deep], floor: [pattern, colour] }: Plan): void {
  kit.box([0, -0.4, 0], [across, 0.39, deep], shade(colour, 0.45));
  const width = pattern === "boards" ? 1 / 3 : 1;
  for (let column = 0; column < across / width - 0.5; column += 1) {
    for (let row = 0; row < deep; row += 1) {
      const tone = {
        tiles: (column + row) % 2 ? 1 : 0.8,
        boards: 0.8 + ((column * 3 + Math.floor((row + column) / 3)) % 4) * 0.07,
        plain: 0.94 + ((column * column + row * 5 + column * row) % 3) * 0.03,
      }[pattern];
      const [x, z] = [(column + 0.5) * width - across / 2, row + 0.5 - deep / 2];
      kit.flat([x, 0, z], width, 1, shade(colour, tone));
    }
  }
}
