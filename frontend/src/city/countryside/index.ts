export { drawHill, drawHorizon } from "./horizon";
export { drawCountryside, PATCH_TILES } from "./patch";
