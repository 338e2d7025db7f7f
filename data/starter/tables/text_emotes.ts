import type { TextEmote } from "../../client/tables.ts";

/** Both numbers are the protocol's. */
export const TEXT_EMOTE_ROWS: readonly TextEmote[] = [
  { id: 5, name: "applaud", emote: 21 },
  { id: 17, name: "bow", emote: 2 },
  { id: 19, name: "bye", emote: 3 },
  { id: 21, name: "cheer", emote: 4 },
  { id: 31, name: "cry", emote: 18 },
  { id: 34, name: "dance", emote: 10 },
  { id: 41, name: "flex", emote: 23 },
  { id: 55, name: "hello", emote: 3 },
  { id: 60, name: "laugh", emote: 11 },
  { id: 66, name: "no", emote: 274 },
  { id: 67, name: "nod", emote: 273 },
  { id: 72, name: "point", emote: 25 },
  { id: 75, name: "roar", emote: 15 },
  { id: 78, name: "salute", emote: 66 },
  { id: 97, name: "thank", emote: 1 },
  { id: 101, name: "wave", emote: 3 },
];
