/** Elwynn Forest, Teldrassil and Tirisfal Glades. Dun Morogh and Mulgore need no code. */
import {
  conductOf,
  creaturesNear,
  evade,
  FactionChange,
  setFaction,
  thingsNear,
} from "../../../features/creatures/api.ts";
import { resetObject } from "../../../features/game_objects/api.ts";
import { completeQuestEvent, isUnderway } from "../../../features/quests/api.ts";
import { type Entity, isPlayer, type Player } from "../../../kernel/entity.ts";
import type { World } from "../../../kernel/world.ts";
import { UnitFlag } from "../../../protocol/codes/units.ts";
import { GameObjectField, ObjectType, UnitField } from "../../../protocol/fields.ts";
import { GameObjectFlag } from "../../../protocol/messages/game_objects.ts";
import {
  type Actor,
  beginsWithQuest,
  type CreatureHooks,
  creatureScripts,
  escort,
  objectScripts,
  type Stage,
} from "../../api.ts";
import { at, Faction } from "../kit.ts";

const HAGGARD = { spirit: 2044, place: at(-9553.51, -1430.54, 62.38, 4.61), yards: 20 };
const Mist = { QUEST: 938, ARYNIA: 3519, WELCOMED: -1000323, GROWLS: -1000324 };
const Calvin = { QUEST: 590, YIELDS_PERCENT: 15, YIELDS: -1000356, DRINK: 2639 };
const MAUSOLEUM = {
  quest: 1819,
  ulag: 6390,
  trigger: 104593,
  door: 176594,
  yards: 30,
  place: at(2390.26, 336.47, 40.01, 2.26),
};
const LINGERS = { despawnIdleMs: 300_000 };

export function startZones(world: World): void {
  creatureScripts.of(world).set("npc_mist", mist).set("npc_calvin_montague", calvin);
  objectScripts.of(world)
    .set("go_marshal_haggards_chest", hauntChest)
    .set("go_mausoleum_trigger", unlockMausoleum)
    .set("go_mausoleum_door", wakeUlag);
}

function hauntChest(stage: Stage, chest: Entity, player: Player): void {
  if (creaturesNear(chest, HAGGARD.yards, ({ entry }) => entry === HAGGARD.spirit).length > 0) return;
  stage.summon(HAGGARD.spirit, HAGGARD.place, { ...LINGERS, attacks: player });
}

/** A sabre cat, who follows the player home to her mistress. */
function mist(me: Actor): CreatureHooks {
  escort(me, {
    quest: Mist.QUEST,
    faction: Faction.DARNASSUS,
    onStart(journey): void {
      me.follow(journey.player);
      journey.when(() => !me.isFighting && me.neighbour(Mist.ARYNIA, 10) !== undefined, () => {
        me.neighbour(Mist.ARYNIA, 10)?.say(Mist.WELCOMED);
        me.say(Mist.GROWLS);
        journey.succeed();
        journey.leave(1000);
      });
    },
  });
  return {};
}

/** He picks a fight with whoever takes his quest, and gives up before it kills him. */
function calvin(me: Actor): CreatureHooks {
  const { world, unit } = me;
  const setShielded = (isOn: boolean): void =>
    unit.fields.setFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_PLAYERS, isOn);
  setShielded(true);
  conductOf(unit).cannotDie = true;
  beginsWithQuest(me, Calvin.QUEST, (player) => {
    setShielded(false);
    setFaction(unit, Faction.ENEMY, FactionChange.ENDS_WITH_FIGHT);
    me.attack(player);
    if (!me.isFighting) evade(world, unit);
  }, "I will have that fight now.");
  me.belowHealth(Calvin.YIELDS_PERCENT, () => {
    const victors = me.enemies.filter(isPlayer);
    evade(world, unit);
    me.scene(5000, () => me.say(Calvin.YIELDS), 7500, () => {
      for (const player of victors) if (!player.isGone) completeQuestEvent(world, player, Calvin.QUEST);
      me.castNow(Calvin.DRINK, unit);
    });
  });
  return { onEvade: () => setShielded(true) };
}

function unlockMausoleum(_stage: Stage, trigger: Entity, player: Player): void {
  if (!isUnderway(player, MAUSOLEUM.quest)) return;
  objectNear(trigger, MAUSOLEUM.door)?.fields.setFlag(
    GameObjectField.FLAGS,
    GameObjectFlag.FOR_QUESTS,
    false,
  );
}

function wakeUlag(stage: Stage, door: Entity, player: Player): void {
  const trigger = objectNear(door, MAUSOLEUM.trigger);
  const isAwake = creaturesNear(door, MAUSOLEUM.yards, ({ entry }) => entry === MAUSOLEUM.ulag).length > 0;
  if (!trigger || isAwake || !isUnderway(player, MAUSOLEUM.quest)) return;
  resetObject(stage.world, trigger);
  stage.summon(MAUSOLEUM.ulag, MAUSOLEUM.place, LINGERS);
}

function objectNear(centre: Entity, wanted: number): Entity | undefined {
  return thingsNear(
    centre,
    MAUSOLEUM.yards,
    ({ type, entry }) => type === ObjectType.GAME_OBJECT && entry === wanted,
  )[0];
}
