import { InstancedMesh, MathUtils, Matrix4 } from "three";
import type { LiveCity } from "../stage/LiveCity";
import { fadingOutwards, glowMaterial, groundSquare } from "./glow";

const MOST_POOLS = 1400;

/** The pools of light under the street lamps. Real lights would cost a pass each. */
export function lamplight(city: LiveCity): void {
  const material = glowMaterial(fadingOutwards);
  material.color.setHex(0xffb95e);
  const pools = new InstancedMesh(groundSquare(1.7), material, MOST_POOLS);
  pools.frustumCulled = false;
  city.add(pools);

  function placePools(): void {
    const lamps = city.ground.chunks.flatMap((chunk) => chunk.lamps).slice(0, MOST_POOLS);
    const matrix = new Matrix4();
    for (const [index, lamp] of lamps.entries())
      pools.setMatrixAt(index, matrix.makeTranslation(...lamp));
    pools.count = lamps.length;
    pools.instanceMatrix.needsUpdate = true;
  }

  placePools();
  city.onBuilt(placePools);
  city.onFrame(({ night }) => {
    material.opacity = 0.62 * MathUtils.smoothstep(night, 0.25, 1);
    pools.visible = material.opacity > 0;
  });
}
