/** Commands that end scripts, start others, and leave marks for conditions and quests. */
import { distance } from "../../../lib/geometry.ts";
import { isAlive } from "../../kernel/units.ts";
import { holdsIn, playerIn } from "../../rules/conditions.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { setMapVariable } from "../../rules/map_variables.ts";
import { groupMatesOf, hasLeftForBattle, witnessesOf } from "../../rules/parties.ts";
import { isCreature, prolongWait } from "../creatures/api.ts";
import { completeQuestEvent, failQuest, giveKillCredit, isUnderway } from "../quests/api.ts";
import { findBuddies, hasBuddy } from "./buddies.ts";
import { Command, type Cue, type ScriptCommand, searcherOf } from "./cue.ts";
import { chooseAtRandom, runDbScript } from "./running.ts";

export const FLOW: readonly (readonly [number, ScriptCommand])[] = [
  [Command.TERMINATE, terminate],
  [Command.TERMINATE_IF, (cue, [condition, quest]) => {
    const { world, map, source, target } = cue, player = playerIn(cue);
    if (holdsIn(world, { map, source, target }, condition) === cue.isAlternate) return;
    const mates = !player ? [] : hasLeftForBattle(world, player, map) ? [player] : groupMatesOf(player);
    for (const mate of mates) if (isUnderway(mate, quest)) failQuest(world, mate, quest);
    cue.stop();
  }],
  [Command.QUEST_EVENT, questEvent],
  [Command.GIVE_ITEM, giveItem],
  [Command.RELAY, ({ world, source, target, lacks }, [id, template]) => {
    const choices = world.content.randomRelays.get(template);
    if (template && !choices) return lacks(`choice of scripts ${template}`);
    if (source) runDbScript(world, "relay", choices ? chooseAtRandom(world, choices) : id, source, target);
  }],
  [Command.KILL_CREDIT, (cue, [entry, isForGroup]) => {
    const player = playerIn(cue), creature = [cue.source, cue.target].find(isCreature);
    if (!player) return;
    for (const each of isForGroup ? witnessesOf(cue.world, player, creature ?? player) : [player]) {
      giveKillCredit(cue.world, each, entry || (creature?.entry ?? 0), creature?.guid);
    }
  }],
  [
    Command.SET_VARIABLE,
    ({ world, map, step: { extras: [id, value] } }) => setMapVariable(world, map, id, value),
  ],
];

/** Where someone is missing, or with the step's own flag where someone is there. With nobody named, always. */
function terminate(cue: Cue, [entry, yards]: readonly number[]): void {
  const { world, step } = cue,
    searcher = searcherOf(cue),
    sought = entry ? { ...step, buddy: entry, search: yards } : step;
  if (hasBuddy(sought) && (findBuddies(world, cue.map, sought, searcher).length > 0) !== cue.isAlternate) {
    return;
  }
  if (step.extras[0] && isCreature(searcher)) prolongWait(world, searcher, step.extras[0]);
  cue.stop();
}

/** The quest fails where its creature has died, or the player has strayed. */
function questEvent(cue: Cue, [quest, yards]: readonly number[]): void {
  const player = playerIn(cue), other = [cue.source, cue.target].find((each) => each && each !== player);
  if (!player) return;
  const isLost = (isCreature(other) && !isAlive(other)) ||
    (yards > 0 && (!other || distance(player, other) > yards));
  if (isLost) failQuest(cue.world, player, quest);
  else completeQuestEvent(cue.world, player, quest);
}

/** With the step's own flag it takes the items instead. */
function giveItem(cue: Cue, [item, count]: readonly number[]): void {
  const { world } = cue;
  const player = playerIn(cue);
  if (!world.content.items.has(item)) return cue.lacks(`item ${item}`);
  if (!player) return;
  const held = Math.min(count, countIn(itemsOf.of(player), item));
  const refusal = transfer(
    world,
    player,
    (plan) => cue.isAlternate ? plan.take([{ item, count: held }]) : plan.give([{ item, count }], "spell"),
  );
  reportRefusal(world, player, refusal);
}
