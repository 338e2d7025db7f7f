import type { VendorRow } from "../../../data/content/creatures.ts";
import type { Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";

/** A listener may add to what the content has a vendor sell. Of two rows for one item, the first counts. */
export const waresListing = new GameEvent<{ readonly vendor: Unit; readonly rows: VendorRow[] }>();
