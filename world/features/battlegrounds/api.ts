export { type Match, matchAround, matchDecided, matches, type Seat, seatOf } from "./match.ts";
