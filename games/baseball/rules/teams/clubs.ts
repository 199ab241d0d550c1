/** The league's sixteen clubs by name alone, which is all that menus need. Ids are stored. */
export const CLUBS = [
  { id: "otters", town: "Alder Bay", name: "Otters", short: "ALD" },
  { id: "comets", town: "Brightmoor", name: "Comets", short: "BRM" },
  { id: "anvils", town: "Cinder Falls", name: "Anvils", short: "CDF" },
  { id: "herons", town: "Dunmarsh", name: "Herons", short: "DUN" },
  { id: "lanterns", town: "Emberwick", name: "Lanterns", short: "EMB" },
  { id: "foghorns", town: "Farpoint", name: "Foghorns", short: "FAR" },
  { id: "yetis", town: "Glacier Gap", name: "Yetis", short: "GLA" },
  { id: "drones", town: "Honeyfield", name: "Drones", short: "HON" },
  { id: "magnets", town: "Ironvale", name: "Magnets", short: "IRV" },
  { id: "geckos", town: "Juniper Flats", name: "Geckos", short: "JUN" },
  { id: "kettles", town: "Kiln Creek", name: "Kettles", short: "KIL" },
  { id: "moths", town: "Lunaport", name: "Moths", short: "LUN" },
  { id: "acorns", town: "Mossgrove", name: "Acorns", short: "MOS" },
  { id: "narwhals", town: "North Quay", name: "Narwhals", short: "NOQ" },
  { id: "dynamos", town: "Opal City", name: "Dynamos", short: "OPL" },
  { id: "radishes", town: "Pepper Hill", name: "Radishes", short: "PEP" },
] as const;

export type ClubId = typeof CLUBS[number]["id"];
