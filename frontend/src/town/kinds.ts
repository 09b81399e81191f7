/** Everything that can stand in a town. The layout, the 3D city and the server share this list. */

export type Country = "Nigeria" | "Ghana" | "Kenya" | "South Africa" | "Britain" | "America";

export interface KindOfBuilding {
  label: string;
  /** Tiles along each side. */
  size: 1 | 2 | 3 | 4;
}

export const BUILDINGS = {
  cottage: { label: "Cottage", size: 1 },
  bungalow: { label: "Bungalow", size: 1 },
  townhouse: { label: "Townhouse", size: 1 },
  shop: { label: "Shop", size: 1 },
  restaurant: { label: "Restaurant", size: 1 },

  office_slab: { label: "Office block", size: 1 },
  office_terraced: { label: "Terraced offices", size: 1 },
  office_courtyard: { label: "Courtyard offices", size: 1 },
  tower_stepped: { label: "Stepped skyscraper", size: 1 },
  tower_round: { label: "Round skyscraper", size: 1 },
  tower_twisted: { label: "Twisted skyscraper", size: 1 },
  tower_needle: { label: "Needle skyscraper", size: 1 },
  tower_wedge: { label: "Wedge skyscraper", size: 1 },

  bank: { label: "Bank", size: 1 },
  club: { label: "Club", size: 1 },
  arcade: { label: "Arcade", size: 1 },
  library: { label: "Library", size: 1 },
  hospital: { label: "Hospital", size: 1 },
  police: { label: "Police station", size: 1 },
  fuel_station: { label: "Fuel station", size: 1 },
  clock_tower: { label: "Clock tower", size: 1 },
  water_tower: { label: "Water tower", size: 1 },
  radio_mast: { label: "Radio mast", size: 1 },
  building_site: { label: "Building site", size: 1 },
  turbine: { label: "Wind turbine", size: 1 },
  ferris_wheel: { label: "Ferris wheel", size: 1 },
  billboard: { label: "Billboard", size: 1 },

  school: { label: "School", size: 1 },
  mosque: { label: "Mosque", size: 1 },
  church: { label: "Church", size: 1 },
  pitch: { label: "Five-a-side pitch", size: 1 },
  playground: { label: "Playground", size: 1 },
  monument: { label: "Monument", size: 1 },
  park: { label: "Park", size: 1 },
  woods: { label: "Woods", size: 1 },
  pond: { label: "Pond", size: 1 },
  plaza: { label: "Plaza", size: 1 },
  halt: { label: "Railway halt", size: 1 },

  mall: { label: "Shopping mall", size: 2 },
  twin_towers: { label: "Twin towers", size: 2 },
  museum: { label: "Museum", size: 2 },
  funfair: { label: "Funfair", size: 2 },
  market: { label: "Market", size: 2 },
  arena: { label: "Arena", size: 2 },
  university: { label: "University", size: 2 },
  hotel: { label: "Hotel", size: 2 },
  solar_farm: { label: "Solar farm", size: 2 },
  station: { label: "Grand station", size: 2 },
  port: { label: "Port", size: 2 },
  military_camp: { label: "Military camp", size: 2 },

  capitol: { label: "Capitol", size: 3 },
  mega_mall: { label: "Mega mall", size: 3 },
  stadium: { label: "Stadium", size: 4 },
  airport: { label: "Airport", size: 4 },
} as const satisfies Record<string, KindOfBuilding>;

export type BuildingKind = keyof typeof BUILDINGS;
