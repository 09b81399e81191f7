/** Draws a scene on a canvas, as seen from across the street and a little above. */
import { type Cue, type Point, type Scene, type Stage, scatter, TAU, times } from "./scenes/stage";

const TILES_ACROSS = 4.4;
/** How far down the picture something moves as it comes one tile nearer. */
const TILT = 0.35;
const ROOF: Point = [0, 0.85, -0.9];

const SKIES = {
  day: { top: "#6fc3ff", low: "#dff4ff", town: "#a9cdea", wall: "#f3d9a8", window: "#7fb6dd" },
  dusk: { top: "#6b5bc7", low: "#ffb48a", town: "#a87ca6", wall: "#e0b596", window: "#ffe7a8" },
  storm: { top: "#7f8ba6", low: "#c3cbd9", town: "#97a1b8", wall: "#cdbb9f", window: "#ffe7a8" },
  night: { top: "#14103a", low: "#453a8c", town: "#2b2562", wall: "#6a5f9e", window: "#ffdb73" },
};

type Pen = CanvasRenderingContext2D;

/** Gathers solids, and paints them from the back to the front. */
class FlatStage implements Stage {
  private readonly solids: { depth: number; paint: () => void }[] = [];

  constructor(private readonly pen: Pen) {}

  box([x, y, z]: Point, [width, height, depth]: Point, colour: string): void {
    const foot = (z + depth / 2) * TILT - y;
    const lid = depth * TILT;
    this.add(z, colour, (pen) => {
      pen.fillRect(x - width / 2, foot - height - lid, width, height + lid);
      pen.fillStyle = "#ffffff38";
      pen.fillRect(x - width / 2, foot - height - lid, width, lid);
    });
  }

  cone([x, y, z]: Point, radius: number, height: number, colour: string): void {
    const foot = z * TILT - y;
    this.add(z, colour, (pen) => {
      pen.moveTo(x, foot - height);
      pen.ellipse(x, foot, radius, radius * TILT, 0, 0, Math.PI);
      pen.fill();
    });
  }

  ball([x, y, z]: Point, radius: number, colour: string): void {
    this.add(z, colour, (pen) => {
      pen.arc(x, z * TILT - y, Math.max(radius, 0), 0, TAU);
      pen.fill();
    });
  }

  paint(): void {
    for (const solid of this.solids.sort((one, other) => one.depth - other.depth)) solid.paint();
  }

  private add(depth: number, colour: string, trace: (pen: Pen) => void): void {
    const paint = () => {
      this.pen.fillStyle = colour;
      this.pen.beginPath();
      trace(this.pen);
    };
    this.solids.push({ depth, paint });
  }
}

export function paintScene(pen: Pen, scene: Scene, cue: Omit<Cue, "stage" | "roof">): void {
  const { width, height } = pen.canvas;
  const scale = width / TILES_ACROSS;
  pen.setTransform(scale, 0, 0, scale, width / 2, height - 0.28 * scale);
  paintBackdrop(pen, scene.sky);
  const stage = new FlatStage(pen);
  putUpBuilding(stage, scene.sky);
  scene.draw({ ...cue, stage, roof: ROOF });
  stage.paint();
}

function paintBackdrop(pen: Pen, sky: Scene["sky"]): void {
  const { top, low, town } = SKIES[sky];
  const fill = (
    style: string | CanvasGradient,
    x: number,
    y: number,
    wide: number,
    tall: number,
  ) => {
    pen.fillStyle = style;
    pen.fillRect(x, y, wide, tall);
  };
  const gradient = pen.createLinearGradient(0, -2.8, 0, -0.3);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, low);
  fill(gradient, -3, -4, 6, 5);
  if (sky === "night") {
    times(40, (star) => fill("#ffffffaa", scatter(star) * 2.2, scatter(star, 1) - 2, 0.014, 0.014));
  }
  times(12, (block) => fill(town, block * 0.39 - 2.3, -0.95 + scatter(block) * 0.3, 0.35, 1.2));
  fill(sky === "night" ? "#57508a" : "#d9d2c4", -3, -0.3, 6, 1);
  fill(sky === "night" ? "#3d3768" : "#7b8194", -3, -0.12, 6, 0.24);
  times(11, (dash) => fill("#ffffff77", dash * 0.44 - 2.3, -0.008, 0.2, 0.016));
}

function putUpBuilding(stage: Stage, sky: Scene["sky"]): void {
  const { wall, window } = SKIES[sky];
  const [, height, z] = ROOF;
  stage.box([0, 0, z - 0.01], [1.1, height, 0.7], wall);
  times(8, (pane) => {
    const at: Point = [((pane % 4) - 1.5) * 0.25, pane < 4 ? 0.36 : 0.6, z + 0.35];
    stage.box(at, [0.15, 0.15, 0], window);
  });
  stage.box([0, 0, z + 0.35], [0.22, 0.26, 0], "#7a4a32");
}
