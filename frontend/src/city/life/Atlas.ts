import { CanvasTexture, SRGBColorSpace } from "three";
import type { BillboardAd } from "../../ads/billboards";
import { paintBillboard } from "../../ads/paint";

const CELL = { width: 512, height: 256 };
const CELLS_ACROSS = 4;
const CELLS = CELLS_ACROSS * CELLS_ACROSS;

/** An edited ad is another face. */
export const faceOf = (ad: BillboardAd | null) =>
  ad && `${ad.picture_url} ${ad.brand} ${ad.headline}`;

/** Keeps the faces of the ads on show, each painted once. */
export class Atlas {
  readonly texture = new CanvasTexture(document.createElement("canvas"));
  private readonly cells: (string | null)[] = [];

  constructor(private readonly onPainted: () => void) {
    this.texture.image.width = CELL.width * CELLS_ACROSS;
    this.texture.image.height = CELL.height * CELLS_ACROSS;
    this.texture.colorSpace = SRGBColorSpace;
    this.texture.anisotropy = 4;
    this.paint(0, null);
  }

  /** The first cell says "Your ad here", which also stands in when every other cell is on show. */
  cellFor(ad: BillboardAd | null, onShow: Set<string | null>): number {
    if (!ad) return 0;
    const painted = this.cells.indexOf(faceOf(ad));
    if (painted > 0) return painted;
    const unused = this.cells.findIndex((face, cell) => cell > 0 && !onShow.has(face));
    const cell = this.cells.length < CELLS ? this.cells.length : Math.max(0, unused);
    if (cell > 0) this.paint(cell, ad);
    return cell;
  }

  /** The texture coordinates of a point of a cell, given as shares of its width and height. */
  uvOf(cell: number, across: number, up: number): [number, number] {
    const [column, row] = [cell % CELLS_ACROSS, Math.floor(cell / CELLS_ACROSS)];
    return [(column + across) / CELLS_ACROSS, 1 - (row + 1 - up) / CELLS_ACROSS];
  }

  private paint(cell: number, ad: BillboardAd | null): void {
    this.cells[cell] = faceOf(ad);
    void paintBillboard(ad).then((face) => {
      if (this.cells[cell] !== faceOf(ad)) return;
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
