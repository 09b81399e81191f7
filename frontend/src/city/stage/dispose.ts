import { InstancedMesh, type Material, type Mesh, type Object3D, Texture } from "three";

/** Frees what an object holds on the GPU, except a material that others share. */
export function dispose(object: Object3D, shared?: Material): void {
  object.removeFromParent();
  object.traverse((part) => {
    const { geometry, material } = part as Partial<Mesh>;
    geometry?.dispose();
    if (part instanceof InstancedMesh) part.dispose();
    for (const each of [material ?? []].flat()) {
      if (each === shared) continue;
      for (const value of Object.values(each)) if (value instanceof Texture) value.dispose();
      each.dispose();
    }
  });
}
