export { cow, giraffe, goat, sheep } from "./animals";
export { ferry, sailboat } from "./boats";
export { balloon, bird, cloud, plane } from "./flying";
export { streetLamp } from "./streetLamp";
export { tree } from "./trees";
export { bus, car, monorailCarriage, trainCarriage } from "./vehicles";
