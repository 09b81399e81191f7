export const SCENE_WIDTH = 160;
export const SCENE_HEIGHT = 80;
/** Where the pavement begins. */
export const GROUND = 62;

/** Whole-pixel drawing. `luck` is seeded by the spot, so that each spot has its own street. */
export class Pixels {
  constructor(
    private readonly canvas: CanvasRenderingContext2D,
    readonly luck: () => number,
    readonly isDark: boolean,
  ) {}

  between(low: number, high: number): number {
    return low + Math.floor(this.luck() * (high - low + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  box(x: number, y: number, width: number, height: number, color: string): void {
    this.canvas.fillStyle = color;
    this.canvas.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  }

  disc(x: number, y: number, radius: number, color: string, topHalf = false): void {
    for (let row = -radius; row <= (topHalf ? 0 : radius); row += 1) {
      const half = Math.floor(Math.sqrt(radius * (radius + 0.8) - row * row));
      this.box(x - half, y + row, 2 * half + 1, 1, color);
    }
  }

  /** A stepped triangle that stands on `base`. */
  gable(x: number, base: number, width: number, height: number, color: string): void {
    for (let row = 0; row < height; row += 1) {
      const half = Math.round((width / 2) * (1 - row / height));
      this.box(x - half, base - row - 1, 2 * half, 1, color);
    }
  }

  /** Each letter of `rows` is a key of `colors`; any other is left clear. */
  sprite(x: number, y: number, rows: readonly string[], colors: Record<string, string>): void {
    for (const [down, row] of rows.entries()) {
      for (const [across, letter] of [...row].entries()) {
        if (letter in colors) this.box(x + across, y + down, 1, 1, colors[letter]);
      }
    }
  }

  building(x: number, width: number, height: number, color: string): void {
    this.box(x, GROUND - height, width, height, color);
    for (let y = GROUND - height + 3; y < GROUND - 6; y += 6) {
      for (let left = x + 2; left < x + width - 3; left += 5) {
        const isLit = this.luck() < (this.isDark ? 0.5 : 0.12);
        this.box(left, y, 2, 3, isLit ? "#ffd58a" : "#00000030");
      }
    }
  }

  tree(x: number, size: number): void {
    this.box(x - 1, GROUND - size * 2, 3, size * 2, "#4a3548");
    this.disc(x, GROUND - size * 2 - 2, size, "#3f6b62");
    this.disc(x - 2, GROUND - size * 2 - 4, size - 3, "#58866d");
  }
}
