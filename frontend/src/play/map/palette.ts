/** The map's colours. They stay soft, so that the blue, orange and gold lights stand out. */

export const DAY = {
  country: "#b5e0a0",
  fields: ["#c4e6a4", "#a9d997", "#dfe9a6"],
  lawn: "#93d28c",
  paving: "#f1e8d6",
  road: "#a3a9bd",
  marking: "#f6f3ea",
  water: "#7fd0ea",
  ripple: "#c8f0fa",
  dirt: "#e4c697",
  leaves: ["#4fae72", "#6bbf66", "#3f9f78", "#f2aabf"],
  trunk: "#8b6547",
  walls: ["#fff6e6", "#ffe0cf", "#e7ecff", "#fdeeb8"],
  roofs: ["#ee7f6d", "#d9687f", "#8d86d6", "#55b5ad"],
  towers: ["#dfe6fb", "#c7c2f2", "#fbd9d3", "#bfe6e6"],
  rooftop: "#fffdf8",
  window: "#7f9fd0",
  crane: "#f2a81d",
};

export type Palette = typeof DAY;

export const NIGHT: Palette = {
  country: "#1d3440",
  fields: ["#213b45", "#1a303d", "#293f45"],
  lawn: "#27524f",
  paving: "#424a6b",
  road: "#262b46",
  marking: "#6b7399",
  water: "#24578a",
  ripple: "#4f8ac0",
  dirt: "#544a55",
  leaves: ["#2f7563", "#3a8063", "#286a66", "#8c5f86"],
  trunk: "#40343c",
  walls: ["#7f7fa6", "#8a7799", "#6f7bab", "#8c869a"],
  roofs: ["#9c5566", "#85486f", "#58549c", "#377581"],
  towers: ["#58649c", "#5f5899", "#76628f", "#4b7090"],
  rooftop: "#8b91bd",
  window: "#ffe2a0",
  crane: "#e0a030",
};
