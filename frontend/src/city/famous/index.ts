import type { Country } from "../../town/kinds";
import type { Model } from "../buildings/model";
import { bigBen } from "./bigBen";
import { blackStarGate } from "./blackStarGate";
import { boKaap } from "./boKaap";
import { capeCoastCastle } from "./capeCoastCastle";
import { cloudGate } from "./cloudGate";
import { cocoaHouse } from "./cocoaHouse";
import { edinburghCastle } from "./edinburghCastle";
import { fortJesus } from "./fortJesus";
import { hollywoodSign } from "./hollywoodSign";
import { kakumWalkway } from "./kakumWalkway";
import { kanoDyePits } from "./kanoDyePits";
import { kicc } from "./kicc";
import { lakeNakuru } from "./lakeNakuru";
import { lekkiIkoyiBridge } from "./lekkiIkoyiBridge";
import { londonEye } from "./londonEye";
import { mandelaBridge } from "./mandelaBridge";
import { mosesMabhida } from "./mosesMabhida";
import { nairobiNationalPark } from "./nairobiNationalPark";
import { nationalTheatre } from "./nationalTheatre";
import { navyPier } from "./navyPier";
import { olumoRock } from "./olumoRock";
import { route66Diner } from "./route66Diner";
import { royalLiverBuilding } from "./royalLiverBuilding";
import { sowetoTowers } from "./sowetoTowers";
import { spaceNeedle } from "./spaceNeedle";
import { statueOfLiberty } from "./statueOfLiberty";
import { stonehenge } from "./stonehenge";
import { thirdMainlandBridge } from "./thirdMainlandBridge";
import { towerBridge } from "./towerBridge";
import { unionBuildings } from "./unionBuildings";
import { zumaRock } from "./zumaRock";

export const FAMOUS_TILES = 4;
const PER_TOWN = 3;

export interface FamousPlace {
  label: string;
  /** The town that it stands in or nearest to. */
  city: string;
  country: Country;
  draw: Model;
}

function place(label: string, city: string, country: Country, draw: Model): FamousPlace {
  return { label, city, country, draw };
}

export const FAMOUS = {
  third_mainland_bridge: place("Third Mainland Bridge", "Ikeja", "Nigeria", thirdMainlandBridge),
  lekki_ikoyi_bridge: place("Lekki-Ikoyi Link Bridge", "Lekki", "Nigeria", lekkiIkoyiBridge),
  national_theatre: place("National Theatre", "Ikeja", "Nigeria", nationalTheatre),
  zuma_rock: place("Zuma Rock", "Abuja", "Nigeria", zumaRock),
  cocoa_house: place("Cocoa House", "Ibadan", "Nigeria", cocoaHouse),
  olumo_rock: place("Olumo Rock", "Abeokuta", "Nigeria", olumoRock),
  kano_dye_pits: place("Kano dye pits", "Kano", "Nigeria", kanoDyePits),
  black_star_gate: place("Black Star Gate", "Accra", "Ghana", blackStarGate),
  kakum_walkway: place("Kakum canopy walkway", "Cape Coast", "Ghana", kakumWalkway),
  cape_coast_castle: place("Cape Coast Castle", "Cape Coast", "Ghana", capeCoastCastle),
  kicc: place("KICC", "Nairobi", "Kenya", kicc),
  nairobi_national_park: place("Nairobi National Park", "Nairobi", "Kenya", nairobiNationalPark),
  lake_nakuru: place("Lake Nakuru's flamingos", "Nakuru", "Kenya", lakeNakuru),
  fort_jesus: place("Fort Jesus", "Mombasa", "Kenya", fortJesus),
  mandela_bridge: place("Nelson Mandela Bridge", "Johannesburg", "South Africa", mandelaBridge),
  soweto_towers: place("Soweto Towers", "Johannesburg", "South Africa", sowetoTowers),
  moses_mabhida: place("Moses Mabhida Stadium", "Durban", "South Africa", mosesMabhida),
  bo_kaap: place("Bo-Kaap", "Cape Town", "South Africa", boKaap),
  union_buildings: place("Union Buildings", "Pretoria", "South Africa", unionBuildings),
  big_ben: place("Big Ben", "London", "Britain", bigBen),
  london_eye: place("London Eye", "London", "Britain", londonEye),
  tower_bridge: place("Tower Bridge", "London", "Britain", towerBridge),
  stonehenge: place("Stonehenge", "Salisbury", "Britain", stonehenge),
  edinburgh_castle: place("Edinburgh Castle", "Edinburgh", "Britain", edinburghCastle),
  royal_liver_building: place("Royal Liver Building", "Liverpool", "Britain", royalLiverBuilding),
  statue_of_liberty: place("Statue of Liberty", "New York", "America", statueOfLiberty),
  space_needle: place("Space Needle", "Seattle", "America", spaceNeedle),
  hollywood_sign: place("Hollywood Sign", "Los Angeles", "America", hollywoodSign),
  cloud_gate: place("Cloud Gate", "Chicago", "America", cloudGate),
  navy_pier: place("Navy Pier", "Chicago", "America", navyPier),
  route66_diner: place("Route 66 diner", "Flagstaff", "America", route66Diner),
};

export type FamousId = keyof typeof FAMOUS;

/** A town's own famous places come first; the rest of its country's take turns by round. */
export function famousPlacesOf(city: string, country: Country, round: number): FamousId[] {
  const national = (Object.keys(FAMOUS) as FamousId[]).filter(
    (id) => FAMOUS[id].country === country,
  );
  const start = round % national.length;
  const inTurn = [...national.slice(start), ...national.slice(0, start)];
  const own = inTurn.filter((id) => FAMOUS[id].city === city);
  return [...new Set([...own, ...inTurn])].slice(0, PER_TOWN);
}
