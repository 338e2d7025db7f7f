export { INVENTORY } from "./saved_items.ts";
