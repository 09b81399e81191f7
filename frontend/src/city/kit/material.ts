import { DoubleSide, MeshDepthMaterial, MeshLambertMaterial } from "three";
import { STOREY, SURFACES } from "./Kit";

/** Shared by every mesh that a `Kit` made. `night` runs from 0 at noon to 1 in the dark. */
export const cityUniforms = { seconds: { value: 0 }, night: { value: 0 } };

const VERTEX_HEAD = /* glsl */ `
  attribute float surface;
  attribute vec3 pivot;
  attribute vec3 spin;
  uniform float seconds;
  flat varying float vSurface;
  flat varying vec3 vFacing;
  varying vec3 vPlace;

  vec3 spun(vec3 arm) {
    float speed = length(spin);
    if (speed == 0.0) return arm;
    vec3 axis = spin / speed;
    float angle = speed * seconds;
    return mix(axis * dot(axis, arm), arm, cos(angle)) + cross(axis, arm) * sin(angle);
  }
`;

const SPUN_VERTEX = "vec3 transformed = pivot + spun(position - pivot);";

const FRAGMENT_HEAD = /* glsl */ `
  uniform float seconds;
  uniform float night;
  flat varying float vSurface;
  flat varying vec3 vFacing;
  varying vec3 vPlace;

  float luck(vec3 cell) {
    cell = fract(cell * 0.1031);
    cell += dot(cell, cell.zyx + 31.32);
    return fract((cell.x + cell.y) * cell.z);
  }
`;

const FRAGMENT_SURFACES = /* glsl */ `
  int kind = int(vSurface + 0.5);
  bool glass = kind == ${SURFACES.glass};
  if ((glass || kind == ${SURFACES.windows}) && abs(vFacing.y) < 0.7) {
    vec2 outwards = normalize(vFacing.xz);
    vec2 wall = vec2(dot(vPlace.xz, vec2(outwards.y, -outwards.x)) / 0.125, vPlace.y / ${STOREY});
    vec2 blur = fwidth(wall);
    vec2 reach = glass ? vec2(0.44, 0.35) : vec2(0.27, 0.25);
    vec2 inside = 1.0 - smoothstep(reach - blur, reach + blur, abs(fract(wall) - 0.5));
    float pane = inside.x * inside.y;
    float room = luck(vec3(floor(wall), floor(dot(vPlace.xz, outwards) + 0.013) + outwards.x));
    vec3 sky = glass ? diffuseColor.rgb * (0.72 + 0.2 * room) : vec3(0.12, 0.28, 0.48);
    diffuseColor.rgb = mix(diffuseColor.rgb, sky, pane);
    vec3 bulb = mix(vec3(0.6, 0.3, 0.07), vec3(1.0, 0.72, 0.3), fract(room * 7.0));
    totalEmissiveRadiance += bulb * pane * step(1.0 - 0.55 * night, room) * night;
  } else if (kind == ${SURFACES.lamp}) {
    totalEmissiveRadiance += diffuseColor.rgb * (0.2 + 0.7 * night);
  } else if (kind == ${SURFACES.floodlit}) {
    float facingTheLamps = 0.36 + 0.16 * dot(vFacing, vec3(-0.6, 0.5, 0.6));
    totalEmissiveRadiance += diffuseColor.rgb * vec3(1.0, 0.9, 0.7) * facingTheLamps * night;
  } else if (kind == ${SURFACES.water}) {
    float swell = sin(vPlace.x * 5.0 + seconds + 2.0 * sin(vPlace.z * 3.0 + seconds * 0.6));
    diffuseColor.rgb += 0.07 * smoothstep(0.75, 1.0, swell * sin(vPlace.z * 7.0 - seconds));
  }
`;

export function cityMaterial(): MeshLambertMaterial {
  // Solids have no underside, so their lit faces must cast the shadow.
  const material = new MeshLambertMaterial({ vertexColors: true, shadowSide: DoubleSide });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, cityUniforms);
    shader.vertexShader =
      VERTEX_HEAD +
      shader.vertexShader
        .replace("#include <beginnormal_vertex>", "vec3 objectNormal = spun(normal);")
        .replace(
          "#include <begin_vertex>",
          `${SPUN_VERTEX}
           vSurface = surface;
           vFacing = normal;
           vPlace = position;`,
        );
    shader.fragmentShader =
      FRAGMENT_HEAD +
      shader.fragmentShader.replace("#include <emissivemap_fragment>", FRAGMENT_SURFACES);
  };
  return material;
}

/** A mesh's `customDepthMaterial`, so that the shadows of turning things turn with them. */
export function cityDepthMaterial(): MeshDepthMaterial {
  const material = new MeshDepthMaterial();
  material.onBeforeCompile = (shader) => {
    shader.uniforms.seconds = cityUniforms.seconds;
    shader.vertexShader =
      VERTEX_HEAD + shader.vertexShader.replace("#include <begin_vertex>", SPUN_VERTEX);
  };
  return material;
}
