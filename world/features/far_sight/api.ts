export { beginVision, endVision } from "./visions.ts";
