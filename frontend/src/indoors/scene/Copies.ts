import {
  type BufferGeometry,
  Color,
  InstancedMesh,
  type Material,
  Object3D,
  type Vector3Like,
} from "three";

const placing = new Object3D();
const tint = new Color();

interface Look {
  scale?: Vector3Like;
  tumble?: number;
  colour?: number;
}

/** Many of one small thing in one draw call, laid out afresh each frame. */
export class Copies extends InstancedMesh {
  constructor(geometry: BufferGeometry, material: Material, most: number) {
    super(geometry, material, most);
    this.frustumCulled = false;
    this.setColorAt(0, tint);
    this.count = 0;
  }

  put(
    at: Vector3Like,
    { scale = { x: 1, y: 1, z: 1 }, tumble = 0, colour = 0xffffff }: Look = {},
  ): void {
    if (this.count === this.instanceMatrix.count) return;
    placing.position.copy(at);
    placing.scale.copy(scale);
    placing.rotation.set(tumble, tumble * 0.7, 0);
    placing.updateMatrix();
    this.setMatrixAt(this.count, placing.matrix);
    this.setColorAt(this.count, tint.setHex(colour));
    this.count += 1;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
