import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  ConeGeometry,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
} from "three";
import { MOST_SOLIDS } from "./scenes";
import type { Point, Stage } from "./scenes/stage";

const placing = new Matrix4();
const tint = new Color();

/** Its shading is baked in, so that a scene is as bright by night as by day. */
function instances(geometry: BufferGeometry): InstancedMesh {
  const normals = geometry.getAttribute("normal");
  const shades = new BufferAttribute(new Float32Array(normals.count * 3), 3);
  for (let corner = 0; corner < normals.count; corner += 1) {
    const light = 0.75 + 0.25 * normals.getY(corner) + 0.1 * normals.getX(corner);
    shades.setXYZ(corner, light, light, light);
  }
  geometry.setAttribute("color", shades);
  const mesh = new InstancedMesh(
    geometry,
    new MeshBasicMaterial({ vertexColors: true }),
    MOST_SOLIDS,
  );
  mesh.setColorAt(0, tint);
  mesh.count = 0;
  // Its solids move every frame, so a bound worked out once would be wrong.
  mesh.frustumCulled = false;
  return mesh;
}

/** Draws a scene in the city, in three draw calls. */
export class SolidStage extends Group implements Stage {
  private readonly boxes = instances(new BoxGeometry().translate(0, 0.5, 0));
  private readonly cones = instances(new ConeGeometry(1, 1, 8).translate(0, 0.5, 0));
  private readonly balls = instances(new IcosahedronGeometry(1, 1));

  constructor() {
    super();
    this.add(this.boxes, this.cones, this.balls);
  }

  empty(): void {
    for (const mesh of [this.boxes, this.cones, this.balls]) mesh.count = 0;
  }

  box(at: Point, size: Point, colour: string): void {
    put(this.boxes, at, size, colour);
  }

  cone(at: Point, radius: number, height: number, colour: string): void {
    put(this.cones, at, [radius, height, radius], colour);
  }

  ball(at: Point, radius: number, colour: string): void {
    put(this.balls, at, [radius, radius, radius], colour);
  }
}

function put(mesh: InstancedMesh, at: Point, size: Point, colour: string): void {
  if (mesh.count === MOST_SOLIDS) return;
  mesh.setMatrixAt(mesh.count, placing.makeScale(...size).setPosition(...at));
  mesh.setColorAt(mesh.count, tint.set(colour));
  mesh.count += 1;
  mesh.instanceMatrix.needsUpdate = true;
  if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
}
