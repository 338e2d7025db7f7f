/** The creatures whose yells carry over the whole valley. */
import type { Side } from "../../../../data/client/sides.ts";
import { isUnit, type Unit } from "../../../kernel/entity.ts";
import { isAlive } from "../../../kernel/units.ts";
import { ChatType } from "../../../protocol/messages/chat.ts";
import { utter } from "../../creatures/api.ts";
import type { Match } from "../match.ts";

const HERALDS = { alliance: 11997, horde: 11998 };

/** By the side's herald, or where there is none by the battleground itself. */
export function proclaim(match: Match, side: Side, text: string): void {
  const herald = living(match, HERALDS[side]);
  if (herald) utter(match.world, herald, match.world.playersOn(match.map), ChatType.MONSTER_YELL, text);
  else match.announce(text, side);
}

/** A broadcast text, to one side or to both. */
export function yell(match: Match, entry: number, textId: number, to?: Side): void {
  const speaker = living(match, entry), line = match.world.content.broadcastTexts.get(textId);
  if (!speaker || !line) return;
  utter(match.world, speaker, match.players(to), ChatType.MONSTER_YELL, line.text || line.femaleText);
}

function living({ map }: Match, entry: number): Unit | undefined {
  return map.others.all().filter(isUnit).find((unit) => unit.entry === entry && isAlive(unit));
}
