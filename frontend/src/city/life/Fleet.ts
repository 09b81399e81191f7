import { Color, InstancedMesh, Object3D } from "three";
import type { Waypoint } from "../../town/routes";
import { Kit } from "../kit/Kit";
import type { City } from "../layer";

export const UNPAINTED = 0xffffff;
const placing = new Object3D();

/** Many moving copies of one model, in one draw call. Each frame, `clear` it and `put` them. */
export class Fleet {
  readonly mesh: InstancedMesh;

  constructor(
    city: Pick<City, "add" | "material">,
    most: number,
    draw: (kit: Kit) => void,
    colors = [UNPAINTED],
  ) {
    const kit = new Kit();
    draw(kit);
    this.mesh = new InstancedMesh(kit.geometry(), city.material, most);
    for (let index = 0; index < most; index += 1) {
      this.mesh.setColorAt(index, new Color(colors[index % colors.length]));
    }
    this.mesh.frustumCulled = false;
    city.add(this.mesh);
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.instanceMatrix.needsUpdate = true;
  }

  /** Add one, facing `towards`. `stretch` scales its height alone. */
  put(at: Waypoint, towards: Waypoint, scale = 1, stretch = 1): void {
    placing.position.copy(at);
    placing.lookAt(towards.x, towards.y, towards.z);
    placing.scale.set(scale, scale * stretch, scale);
    placing.updateMatrix();
    this.mesh.setMatrixAt(this.mesh.count, placing.matrix);
    this.mesh.count += 1;
  }
}
