import { BufferGeometry, Float32BufferAttribute, LineSegments, ShaderMaterial } from "three";
import { range } from "../../games/engine/exact";
import { cityUniforms } from "../kit/material";
import type { Layer } from "../layer";

const DROPS = 3500;
const BOX = 16;

// Each drop wraps round a box that travels with the camera, so a few thousand fill any view.
const VERTEX = /* glsl */ `
  attribute float isTail;
  uniform float seconds;
  void main() {
    vec3 fall = vec3(-1.4, -9.0, 0.0);
    vec3 ahead = -vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    vec3 corner = cameraPosition + (ahead * 1.2 - 1.0) * ${BOX / 2}.0;
    vec3 drop = corner + mod(position + fall * seconds - corner, ${BOX}.0);
    gl_Position = projectionMatrix * viewMatrix * vec4(drop - fall * 0.035 * isTail, 1.0);
  }
`;

export const rain: Layer = (city) => {
  if (city.weather !== "rain") return;
  const { random } = city.look(1);
  const drops = range(DROPS).map(() => range(3).map(() => random() * BOX));
  const geometry = new BufferGeometry()
    .setAttribute(
      "position",
      new Float32BufferAttribute(
        drops.flatMap((at) => [...at, ...at]),
        3,
      ),
    )
    .setAttribute(
      "isTail",
      new Float32BufferAttribute(
        drops.flatMap(() => [0, 1]),
        1,
      ),
    );
  const material = new ShaderMaterial({
    uniforms: { seconds: cityUniforms.seconds },
    vertexShader: VERTEX,
    fragmentShader: "void main() { gl_FragColor = vec4(0.88, 0.94, 1.0, 0.38); }",
    transparent: true,
    depthWrite: false,
  });
  const lines = new LineSegments(geometry, material);
  lines.frustumCulled = false;
  city.add(lines);
};
