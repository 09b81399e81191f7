import type { BuildingKind } from "../../town/kinds";
import { airport } from "./airport";
import { arcade } from "./arcade";
import { arena } from "./arena";
import { bank } from "./bank";
import { billboard } from "./billboard";
import { buildingSite } from "./buildingSite";
import { bungalow } from "./bungalow";
import { capitol } from "./capitol";
import { church } from "./church";
import { clockTower } from "./clockTower";
import { club } from "./club";
import { cottage } from "./cottage";
import { ferrisWheel } from "./ferrisWheel";
import { fuelStation } from "./fuelStation";
import { funfair } from "./funfair";
import { halt } from "./halt";
import { hospital } from "./hospital";
import { hotel } from "./hotel";
import { library } from "./library";
import { mall } from "./mall";
import { market } from "./market";
import { megaMall } from "./megaMall";
import { militaryCamp } from "./militaryCamp";
import type { Model } from "./model";
import { monument } from "./monument";
import { mosque } from "./mosque";
import { museum } from "./museum";
import { officeCourtyard } from "./officeCourtyard";
import { officeSlab } from "./officeSlab";
import { officeTerraced } from "./officeTerraced";
import { park } from "./park";
import { pitch } from "./pitch";
import { playground } from "./playground";
import { plaza } from "./plaza";
import { police } from "./police";
import { pond } from "./pond";
import { port } from "./port";
import { radioMast } from "./radioMast";
import { restaurant } from "./restaurant";
import { school } from "./school";
import { shop } from "./shop";
import { solarFarm } from "./solarFarm";
import { stadium } from "./stadium";
import { station } from "./station";
import { towerNeedle } from "./towerNeedle";
import { towerRound } from "./towerRound";
import { towerStepped } from "./towerStepped";
import { towerTwisted } from "./towerTwisted";
import { towerWedge } from "./towerWedge";
import { townhouse } from "./townhouse";
import { turbine } from "./turbine";
import { twinTowers } from "./twinTowers";
import { university } from "./university";
import { waterTower } from "./waterTower";
import { woods } from "./woods";

export { BILLBOARD_PICTURE } from "./billboard";
export { FERRIS_WHEEL } from "./ferrisWheel";
export { lookOf, paletteOf } from "./look";
export { type HouseDesign, playerHouse } from "./playerHouse";

export const MODELS: Record<BuildingKind, Model> = {
  cottage,
  bungalow,
  townhouse,
  shop,
  restaurant,
  office_slab: officeSlab,
  office_terraced: officeTerraced,
  office_courtyard: officeCourtyard,
  tower_stepped: towerStepped,
  tower_round: towerRound,
  tower_twisted: towerTwisted,
  tower_needle: towerNeedle,
  tower_wedge: towerWedge,
  bank,
  club,
  arcade,
  library,
  hospital,
  police,
  fuel_station: fuelStation,
  clock_tower: clockTower,
  water_tower: waterTower,
  radio_mast: radioMast,
  building_site: buildingSite,
  turbine,
  ferris_wheel: ferrisWheel,
  billboard,
  school,
  mosque,
  church,
  pitch,
  playground,
  monument,
  park,
  woods,
  pond,
  plaza,
  halt,
  mall,
  twin_towers: twinTowers,
  museum,
  funfair,
  market,
  arena,
  university,
  hotel,
  solar_farm: solarFarm,
  station,
  port,
  military_camp: militaryCamp,
  capitol,
  mega_mall: megaMall,
  stadium,
  airport,
};
