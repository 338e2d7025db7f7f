import { GameEvent } from "../../kernel/events.ts";

/** These zones, and no longer any others, have a storm that their own weather does not end. */
export const stormsImposed = new GameEvent<ReadonlySet<number>>();
