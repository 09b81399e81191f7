/** Puts the ads on the billboards in the window: one atlas, one mesh. */

import {
  BufferGeometry,
  Float32BufferAttribute,
  Frustum,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from "three";
import {
  adOnBoard,
  type BillboardAd,
  markSeen,
  openBoard,
  watchBillboards,
} from "../../ads/billboards";
import type { Lot } from "../../town/lot";
import { BILLBOARD_PICTURE } from "../buildings";
import type { LiveCity } from "../stage/LiveCity";
import { Atlas, faceOf } from "./Atlas";

const REFRESH_MS = 1000;
/** Further away than this, an ad is too small to count as seen. */
const READABLE = 30;
const UP = new Vector3(0, 1, 0);
/** A picture's two triangles, as shares of its width and height. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, 1],
  [0, 1],
];

/** Quarter turns from the front: a board shows its ad on both sides. */
const FACES = [0, 2];

function pointOn(board: Lot, face: number, across: number, up: number): Vector3 {
  const { at, width, height } = BILLBOARD_PICTURE;
  return new Vector3((across - 0.5) * width, (up - 0.5) * height, 0.004)
    .add(new Vector3(...at))
    .applyAxisAngle(UP, ((board.facing + face) * Math.PI) / 2)
    .add({ x: board.x, y: 0, z: board.z });
}

function picturesOf(boards: { lot: Lot; cell: number }[], atlas: Atlas): BufferGeometry {
  const positions: number[] = [];
  const uvs: number[] = [];
  for (const { lot, cell } of boards) {
    for (const face of FACES) {
      for (const [across, up] of CORNERS) {
        positions.push(...pointOn(lot, face, across, up));
        uvs.push(...atlas.uvOf(cell, across, up));
      }
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("uv", new Float32BufferAttribute(uvs, 2));
}

export function billboards(city: LiveCity): void {
  const atlas = new Atlas(() => city.redraw());
  const mesh = new Mesh(new BufferGeometry(), new MeshBasicMaterial({ map: atlas.texture }));
  let boards: { lot: Lot; ad: BillboardAd | null; cell: number }[] = [];
  let shown = "";

  function isReadable(lot: Lot): boolean {
    const { projectionMatrix, matrixWorldInverse, position } = city.camera;
    const view = new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse);
    const middle = pointOn(lot, 0, 0.5, 0.5);

    const isInView = new Frustum().setFromProjectionMatrix(view).containsPoint(middle);
    return isInView && position.distanceTo(middle) < READABLE;
  }

  function refresh(): void {
    const away = ({ x, z }: Lot) => Math.hypot(x - city.focus.x, z - city.focus.z);
    const lots = city.ground.chunks
      .flatMap((chunk) => chunk.billboards)
      .sort((a, b) => away(a) - away(b));
    const ads = lots.map((lot) => adOnBoard(lot.tile, performance.now() / 1000));
    const onShow = new Set(ads.map(faceOf));
    boards = lots.map((lot, index) => {
      const cell = atlas.cellFor(ads[index], onShow);
      return { lot, cell, ad: cell > 0 ? ads[index] : null };
    });
    const showing = boards
      .map(({ lot, cell }) => `${lot.tile}:${cell}`)
      .sort()
      .join();
    mesh.geometry.dispose();
    mesh.geometry = picturesOf(boards, atlas);
    if (showing !== shown) city.redraw();
    shown = showing;
  }

  const timer = setInterval(() => {
    if (!city.isInSight) return;
    refresh();
    for (const { lot, ad } of boards) if (ad && isReadable(lot)) markSeen(ad.id);
  }, REFRESH_MS);
  refresh();
  city.add(mesh);
  // The pictures wait for their boards to rise out of the ground.
  mesh.visible = false;
  city.onFrame(() => {
    mesh.visible ||= !city.ground.isRising;
  });
  city.onBuilt(refresh);
  city.onLeave(watchBillboards());
  city.onLeave(() => clearInterval(timer));
  city.onTap(mesh, ({ faceIndex }) =>
    openBoard(boards[Math.floor((faceIndex ?? 0) / (2 * FACES.length))].ad),
  );
}
