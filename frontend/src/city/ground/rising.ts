import type { Material } from "three";

export const RISE_SECONDS = 0.9;
export const ALREADY_RISEN = -1e6;

/** Seconds on the clock that each vertex's `risesAt` refers to. */
export const riseClock = { value: 0 };

const GROW = /* glsl */ `
  float toGo = 1.0 - clamp((riseClock - risesAt) / ${RISE_SECONDS}, 0.0, 1.0);
  // It overshoots a little, like a toy popping up.
  float grown = 1.0 - toGo * toGo * (2.7 * toGo - 1.7);
  transformed.y = toGo == 1.0 ? -1.0 : transformed.y * grown;
  #include <project_vertex>
`;

/** Makes a material grow each lot out of the ground when its time comes. */
export function rising<Kind extends Material>(material: Kind): Kind {
  const compileBase = material.onBeforeCompile;
  material.onBeforeCompile = (shader, renderer) => {
    compileBase(shader, renderer);
    shader.uniforms.riseClock = riseClock;
    shader.vertexShader = `attribute float risesAt; uniform float riseClock;
      ${shader.vertexShader.replace("#include <project_vertex>", GROW)}`;
  };
  return material;
}
