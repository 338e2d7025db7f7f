/** The rows of the starter world that the rules of its tower name, as those of the real towers name retail's. */
export const SORE_POINT_IDS = { zone: 9601, tower: 50651, blessing: 40651, graveyard: 9601 } as const;
