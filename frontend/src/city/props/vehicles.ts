import { around, spread } from "../kit/arrange";
import { type Kit, type Point, rectangle } from "../kit/Kit";
import { BEACON, GLOW, IRON, lamp, WHITE } from "../kit/paints";

const WINDSCREEN = 0x27415f;

function axles(kit: Kit, width: number, apart: number) {
  for (const z of spread(2, apart)) kit.box([0, 0, z], [width + 0.012, 0.036, 0.044], IRON);
}

function lights(kit: Kit, width: number, length: number) {
  around(kit, 2, (end) => {
    for (const x of spread(2, width * 0.6)) {
      kit.panel([x, 0.036, length / 2 + 0.002], 0.028, 0.018, end ? BEACON : GLOW);
    }
  });
}

export function car(kit: Kit, color: number) {
  axles(kit, 0.11, 0.14);
  kit.box([0, 0.018, 0], [0.11, 0.044, 0.24], color);
  kit.loft(
    [rectangle([0, 0.062, -0.015], 0.104, 0.16), rectangle([0, 0.104, -0.022], 0.088, 0.1)],
    WINDSCREEN,
    color,
  );
  lights(kit, 0.11, 0.24);
}

/** A long body with a band of lit windows down each side. */
function saloon(kit: Kit, [width, height, length]: Point, color: number, roof: number) {
  kit.box([0, 0.02, 0], [width, height, length], color, roof);
  const sill = height * 0.62;
  around(kit, 4, (side) => {
    if (side % 2 === 0) {
      kit.panel([0, sill, length / 2 + 0.002], width * 0.84, height * 0.42, WINDSCREEN);
      return;
    }
    kit.panel(
      [0, sill - 0.005, width / 2 + 0.002],
      length * 0.94,
      height * 0.36 + 0.01,
      WINDSCREEN,
    );
    for (const x of spread(4, length * 0.68)) {
      kit.panel([x, sill, width / 2 + 0.004], length * 0.17, height * 0.36, lamp(0xb9d3d6));
    }
  });
}

export function bus(kit: Kit, color: number) {
  axles(kit, 0.13, 0.28);
  saloon(kit, [0.13, 0.13, 0.44], color, WHITE);
  lights(kit, 0.13, 0.44);
}

function nose(kit: Kit, color: number) {
  const section = (z: number, across: number, top: number): Point[] => [
    [-across, 0.02, z],
    [across, 0.02, z],
    [across, top, z],
    [-across, top, z],
  ];
  kit.loft([section(0.26, 0.085, 0.17), section(0.33, 0.08, 0.105)], WINDSCREEN);
  kit.loft(
    [section(0.26, 0.087, 0.11), section(0.34, 0.082, 0.105), section(0.4, 0.05, 0.065)],
    color,
    GLOW,
  );
}

function carriage(kit: Kit, body: number, trim: number, isEngine: boolean) {
  const length = isEngine ? 0.64 : 0.76;
  kit.place({ at: [0, 0, isEngine ? -0.06 : 0] }, () =>
    saloon(kit, [0.17, 0.15, length], body, trim),
  );
  if (isEngine) nose(kit, trim);
}

export function trainCarriage(kit: Kit, color: number, isEngine = false) {
  axles(kit, 0.17, 0.5);
  carriage(kit, color, WHITE, isEngine);
}

export function monorailCarriage(kit: Kit, color: number, isEngine = false) {
  kit.box([0, -0.03, -0.04], [0.18, 0.08, 0.66], color);
  carriage(kit, WHITE, color, isEngine);
}
