/** Honor for fighting the other side, and the ranks that it earns week by week. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { ConditionType } from "../../../data/content/conditions.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import {
  honorStatsIn,
  MSG_INSPECT_HONOR_STATS_CLIENT,
  MSG_INSPECT_HONOR_STATS_SERVER,
  rankToWire,
} from "../../protocol/messages/pvp.ts";
import { conditionKinds } from "../../rules/conditions.ts";
import { honorRankOf } from "../../rules/honor_rank.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { findInspectable } from "../characters/api.ts";
import { addCommands } from "../gm/api.ts";
import { levelChanged } from "../progress/api.ts";
import { addBonusHonor } from "./awards.ts";
import { HONOR_COMMANDS } from "./commands.ts";
import { kills } from "./kills.ts";
import { HONOR, showHonor, today } from "./ledger.ts";
import { beginWeeks, changeLedger, settleWeeks } from "./weeks.ts";

/** The calendar can jump, so midnight is looked for rather than waited for. */
const CALENDAR_CHECK_MS = 5000;

export function honor(world: World): void {
  // An import brings ledgers, and no week.
  if (world.records.of(HONOR).size > 0) beginWeeks(world);
  settleWeeks(world);
  watchCalendar(world);
  kills(world);
  world.on(entering.loaded, (player) => {
    noteLevel(world, player);
    showHonor(world, player);
  });
  world.on(levelChanged, (player) => world.hasEntered(player) && noteLevel(world, player));
  world.handle(MSG_INSPECT_HONOR_STATS_CLIENT, "any", (player, { guid }) => {
    const other = findInspectable(world, player, guid);
    if (other) world.send(player, MSG_INSPECT_HONOR_STATS_SERVER, honorStatsIn(guid, other.fields.words));
  });
  addEffectKinds(world, {
    [SpellEffectType.ADD_HONOR]: (_, { target }, amount) =>
      void (isPlayer(target) && addBonusHonor(world, target, amount)),
  });
  conditionKinds.of(world).set(ConditionType.HONOR_RANK, (player, [lowest, highest]) => {
    const rank = rankToWire(honorRankOf(player));
    return rank >= lowest && rank <= highest;
  });
  addCommands(world, HONOR_COMMANDS);
}

function watchCalendar(world: World): void {
  let day = today(world);
  world.every(CALENDAR_CHECK_MS, undefined, () => {
    if (day === today(world)) return;
    day = today(world);
    settleWeeks(world);
    for (const player of world.players.values()) showHonor(world, player);
  });
}

/** The week's end caps rank points by level, also for those who are away then. */
function noteLevel(world: World, player: Player): void {
  const { id } = player.session.character, level = levelOf(player), ledger = world.records.of(HONOR).get(id);
  if (ledger && ledger.level !== level) changeLedger(world, id, () => ({ level }));
}
