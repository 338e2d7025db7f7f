export { groupMembers, reshapeFormation } from "./groups.ts";
