/** An account's level, as in CMaNGOS. No account has `CONSOLE`, which is the operator's. */
export const Level = { PLAYER: 0, MODERATOR: 1, GAME_MASTER: 2, ADMINISTRATOR: 3, CONSOLE: 4 } as const;

/** By level. */
export const LEVEL_NAMES = ["player", "moderator", "gamemaster", "administrator", "operator"] as const;
