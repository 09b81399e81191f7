import { Kit } from "../kit/Kit";
import { cityDepthMaterial, cityMaterial, cityUniforms } from "../kit/material";
import "@fontsource-variable/nunito";
import {
  Box3,
  type BufferAttribute,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { type Exhibit, SECTIONS } from "./exhibits";

const CELL_PIXELS = 220;
const COLUMNS = 9;
const LABEL_PIXELS = 26;
const HEADING_PIXELS = 64;

const isNight = new URLSearchParams(location.search).has("night");
const renderer = new WebGLRenderer({ alpha: true });
// Drawn at twice the size and shrunk, which is smoother than multisampling.
renderer.setSize(CELL_PIXELS * 2, CELL_PIXELS * 2);
renderer.shadowMap.enabled = true;
cityUniforms.night.value = Number(isNight);

const sun = new DirectionalLight(isNight ? 0x9fb4ff : 0xfff0d6, isNight ? 0.4 : 1.9);
sun.position.set(-4, 8, 6);
sun.castShadow = true;
sun.shadow.mapSize.set(1024, 1024);
const mesh = new Mesh(undefined, cityMaterial());
mesh.customDepthMaterial = cityDepthMaterial();
mesh.castShadow = true;
mesh.receiveShadow = true;
const scene = new Scene().add(
  sun,
  mesh,
  new HemisphereLight(isNight ? 0x6677cc : 0xe6f2ff, 0xffeedd, isNight ? 0.4 : 1.85),
);

/** A camera that looks down from the front right and just fits the mesh. */
function framing(): OrthographicCamera {
  const camera = new OrthographicCamera();
  camera.position.set(9, 12.5, 18);
  camera.lookAt(new Vector3());
  camera.updateMatrixWorld();
  const seen = mesh.geometry
    .getAttribute("position")
    .clone()
    .applyMatrix4(camera.matrixWorldInverse);
  const bounds = new Box3().setFromBufferAttribute(seen as BufferAttribute);
  const { x, y } = bounds.getCenter(new Vector3());
  const size = bounds.getSize(new Vector3());
  const half = Math.max(size.x, size.y) * 0.53;
  Object.assign(camera, { left: x - half, right: x + half, top: y + half, bottom: y - half });
  camera.updateProjectionMatrix();
  return camera;
}

function photograph({ draw }: Exhibit): HTMLCanvasElement {
  const kit = new Kit();
  draw(kit);
  mesh.geometry.dispose();
  mesh.geometry = kit.geometry();
  const camera = framing();
  const reach = camera.right - camera.left;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
  sun.shadow.camera.updateProjectionMatrix();
  sun.shadow.normalBias = reach * 0.006;
  renderer.render(scene, camera);
  return renderer.domElement;
}

function drawSheet(canvas: HTMLCanvasElement) {
  const rowPixels = CELL_PIXELS + LABEL_PIXELS;
  const heights = SECTIONS.map(
    ({ exhibits }) => HEADING_PIXELS + Math.ceil(exhibits.length / COLUMNS) * rowPixels,
  );
  canvas.width = COLUMNS * CELL_PIXELS;
  canvas.height = heights.reduce((sum, height) => sum + height, LABEL_PIXELS);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  pen.fillStyle = isNight ? "#141a33" : "#dceef8";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = isNight ? "#eef2ff" : "#23304a";
  pen.textAlign = "center";
  SECTIONS.forEach(({ title, exhibits }, section) => {
    pen.font = "800 30px 'Nunito Variable'";
    pen.fillText(title, canvas.width / 2, HEADING_PIXELS - 14);
    pen.font = "700 16px 'Nunito Variable'";
    exhibits.forEach((exhibit, index) => {
      const x = (index % COLUMNS) * CELL_PIXELS;
      const y = HEADING_PIXELS + Math.floor(index / COLUMNS) * rowPixels;
      pen.drawImage(photograph(exhibit), x, y, CELL_PIXELS, CELL_PIXELS);
      pen.fillText(exhibit.label, x + CELL_PIXELS / 2, y + CELL_PIXELS + 14, CELL_PIXELS - 8);
    });
    pen.translate(0, heights[section]);
  });
}

await document.fonts.load("700 16px 'Nunito Variable'");
const page = document.createElement("canvas");
drawSheet(page);
document.body.append(page);
