import type { Player, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";

export const unitSelected = new GameEvent<{ readonly player: Player; readonly unit: Unit }>();
