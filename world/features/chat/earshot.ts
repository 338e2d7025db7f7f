/** How far words carry, a player's or a creature's. */
export const SAY_YARDS = 25;
export const YELL_YARDS = 300;
