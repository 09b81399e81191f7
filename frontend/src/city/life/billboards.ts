/** Puts the ads on the billboards in the window: one atlas, one mesh. */

import {
  BufferGeometry,
  CanvasTexture,
  Float32BufferAttribute,
  Frustum,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  SRGBColorSpace,
  Vector3,
} from "three";
import {
  adOnBoard,
  type BillboardAd,
  markSeen,
  openBoard,
  watchBillboards,
} from "../../ads/billboards";
import { paintBillboard } from "../../ads/paint";
import type { Lot } from "../../town/lot";
import { BILLBOARD_PICTURE } from "../buildings";
import type { LiveCity } from "../stage/LiveCity";

const CELL = { width: 512, height: 256 };
const CELLS_ACROSS = 4;
const CELLS = CELLS_ACROSS * CELLS_ACROSS;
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

/** Keeps the faces of the ads on show, each painted once. */
class Atlas {
  readonly texture = new CanvasTexture(document.createElement("canvas"));
  private readonly cells: (string | undefined)[] = [];

  constructor(private readonly onPainted: () => void) {
    this.texture.image.width = CELL.width * CELLS_ACROSS;
    this.texture.image.height = CELL.height * CELLS_ACROSS;
    this.texture.colorSpace = SRGBColorSpace;
    this.texture.anisotropy = 4;
    this.paint(0, null);
  }

  /** The first cell says "Your ad here", which also stands in when every other cell is on show. */
  cellFor(ad: BillboardAd | null, onShow: Set<string | undefined>): number {
    if (!ad) return 0;
    if (this.cells.includes(ad.id)) return this.cells.indexOf(ad.id);
    const unused = this.cells.findIndex((id, cell) => cell > 0 && !onShow.has(id));
    const cell = this.cells.length < CELLS ? this.cells.length : Math.max(0, unused);
    if (cell > 0) this.paint(cell, ad);
    return cell;
  }

  private paint(cell: number, ad: BillboardAd | null): void {
    this.cells[cell] = ad?.id;
    void paintBillboard(ad).then((face) => {
      if (this.cells[cell] !== ad?.id) return;
      const [x, y] = [
        (cell % CELLS_ACROSS) * CELL.width,
        Math.floor(cell / CELLS_ACROSS) * CELL.height,
      ];
      this.texture.image.getContext("2d")?.drawImage(face, x, y, CELL.width, CELL.height);
      this.texture.needsUpdate = true;
      this.onPainted();
    });
  }
}

function pointOn(board: Lot, across: number, up: number): Vector3 {
  const { at, width, height } = BILLBOARD_PICTURE;
  return new Vector3((across - 0.5) * width, (up - 0.5) * height, 0.004)
    .add(new Vector3(...at))
    .applyAxisAngle(UP, (board.facing * Math.PI) / 2)
    .add({ x: board.x, y: 0, z: board.z });
}

function picturesOf(boards: { lot: Lot; cell: number }[]): BufferGeometry {
  const positions = boards.flatMap(({ lot }) =>
    CORNERS.flatMap(([across, up]) => pointOn(lot, across, up).toArray()),
  );
  const uvs = boards.flatMap(({ cell }) =>
    CORNERS.flatMap(([across, up]) => [
      ((cell % CELLS_ACROSS) + across) / CELLS_ACROSS,
      1 - (Math.floor(cell / CELLS_ACROSS) + 1 - up) / CELLS_ACROSS,
    ]),
  );
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("uv", new Float32BufferAttribute(uvs, 2));
}

export function billboards(city: LiveCity): void {
  const atlas = new Atlas(() => city.redraw());
  const mesh = new Mesh(picturesOf([]), new MeshBasicMaterial({ map: atlas.texture }));
  let boards: { lot: Lot; ad: BillboardAd | null; cell: number }[] = [];
  let shown = "";

  function isReadable(lot: Lot): boolean {
    const { projectionMatrix, matrixWorldInverse, position } = city.camera;
    const view = new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse);
    const middle = pointOn(lot, 0.5, 0.5);
    const toCamera = position
      .clone()
      .sub(middle)
      .applyAxisAngle(UP, (-lot.facing * Math.PI) / 2);
    const isInView = new Frustum().setFromProjectionMatrix(view).containsPoint(middle);
    return isInView && toCamera.z > 0 && toCamera.length() < READABLE;
  }

  function refresh(): void {
    const away = ({ x, z }: Lot) => Math.hypot(x - city.focus.x, z - city.focus.z);
    const lots = city.ground.chunks
      .flatMap((chunk) => chunk.billboards)
      .sort((a, b) => away(a) - away(b));
    const ads = lots.map((lot) => adOnBoard(lot.tile, performance.now() / 1000));
    const onShow = new Set(ads.map((ad) => ad?.id));
    boards = lots.map((lot, index) => {
      const cell = atlas.cellFor(ads[index], onShow);
      return { lot, cell, ad: cell > 0 ? ads[index] : null };
    });
    const showing = boards
      .map(({ lot, cell }) => `${lot.tile}:${cell}`)
      .sort()
      .join();
    mesh.geometry.dispose();
    mesh.geometry = picturesOf(boards);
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
  city.onBuilt(refresh);
  city.onLeave(watchBillboards());
  city.onLeave(() => clearInterval(timer));
  city.onTap(mesh, ({ faceIndex }) => openBoard(boards[(faceIndex ?? 0) >> 1].ad));
}
