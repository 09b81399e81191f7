import { BackSide, Color, Mesh, ShaderMaterial, SphereGeometry } from "three";

const VERTEX = /* glsl */ `
  varying vec3 vDirection;
  void main() {
    vDirection = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 zenith;
  uniform vec3 haze;
  uniform float stars;
  uniform float dip;
  varying vec3 vDirection;

  void main() {
    vec3 direction = normalize(vDirection);
    float height = direction.y + dip;
    vec3 color = mix(haze, zenith, smoothstep(0.0, 0.3, height));
    vec3 cell = floor(direction * 90.0);
    float luck = fract(sin(dot(cell, vec3(12.99, 78.23, 37.72))) * 43758.55);
    float spark = 1.0 - smoothstep(0.03, 0.16, length(fract(direction * 90.0) - 0.5));
    color += stars * spark * step(0.6, luck) * smoothstep(0.02, 0.09, height);
    gl_FragColor = vec4(color, 1.0);
    #include <colorspace_fragment>
  }
`;

/**
 * The sky and its stars. `dip` lowers its horizon to where the land ends, as on a small planet,
 * so that a camera that looks down on the town still sees some sky.
 */
export function skyDome() {
  const uniforms = {
    zenith: { value: new Color() },
    haze: { value: new Color() },
    stars: { value: 0 },
    dip: { value: 0 },
  };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    side: BackSide,
    depthWrite: false,
  });
  const mesh = new Mesh(new SphereGeometry(1, 16, 8), material);
  mesh.frustumCulled = false;
  // After the land, so that only the pixels which show sky are shaded.
  mesh.renderOrder = 2;
  return { mesh, uniforms };
}
