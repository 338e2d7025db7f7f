/** Commands that have a unit speak, cast, or change how it looks and whom it fights. */
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_PLAY_MUSIC, SMSG_PLAY_OBJECT_SOUND, SMSG_PLAY_SOUND } from "../../protocol/messages/sounds.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { setPosture } from "../../rules/posture.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import {
  attack,
  castSpell,
  changeTemplate,
  conductOf,
  despawn,
  displayOf,
  engageEveryone,
  equip,
  isCreature,
  playersInZone,
  playersOnMap,
  setDisplay,
  setFaction,
  setMount,
  setSheath,
  showEmote,
  signalAround,
  signalled,
  speak,
  summonCreature,
} from "../creatures/api.ts";
import { respawnNow, spawnIdOf } from "../spawns/api.ts";
import { findAbsentBuddy, hasBuddy } from "./buddies.ts";
import { byCreature, byUnit, Command, type Cue, type ScriptCommand, targetUnit } from "./cue.ts";
import { chooseAtRandom } from "./running.ts";

const FlagChange = { REMOVE: 0, ADD: 1 } as const;
const SoundFlag = { TO_TARGET: 0x1, FROM_SOURCE: 0x2, TO_MAP: 0x4, TO_ZONE: 0x8 } as const;

export const ACTING: readonly (readonly [number, ScriptCommand])[] = [
  [Command.TALK, talk],
  [Command.EMOTE, byUnit((unit, cue, [emote]) => showEmote(cue.world, unit, oneOf(cue, emote)))],
  [Command.PLAY_SOUND, playSound],
  [Command.CAST, byUnit(cast)],
  [Command.CAST_WITH_AMOUNTS, byUnit(castWithAmounts)],
  [Command.ENGAGE_EVERYONE, byCreature((creature, { world }) => engageEveryone(world, creature))],
  [Command.INTERRUPT, byUnit((unit, { world }) => interruptCast(world, unit))],
  [
    Command.REMOVE_AURA,
    byUnit((unit, { world, target, isAlternate }, [id]) =>
      removeAuras(world, unit, ({ spell, caster }) => spell.id === id && (!isAlternate || caster === target))
    ),
  ],
  [Command.SUMMON, summon],
  [Command.DESPAWN, ({ world, source, target }, [delayMs]) => {
    const creature = [target, source].find(isCreature);
    if (creature) despawn(world, creature, delayMs);
  }],
  [Command.RESPAWN, (cue) => {
    const id = hasBuddy(cue.step) ? findAbsentBuddy(cue, "creature") : cue.source && spawnIdOf(cue.source);
    if (id) cue.world.after(0, undefined, () => respawnNow(cue.world, cue.map, "creature", id));
  }],
  [
    Command.ATTACK,
    byCreature((creature, cue) => targetUnit(cue) && attack(cue.world, creature, targetUnit(cue)!)),
  ],
  [
    Command.SIGNAL,
    byCreature((sender, cue, [type, yards]) => {
      if (yards > 0) signalAround(cue.world, sender, type, yards, targetUnit(cue));
      else if (isCreature(cue.target)) {
        cue.world.emit(signalled, { creature: cue.target, type, sender, invoker: undefined });
      } else {
        // A player cannot hear one, so the creature gets it from the player.
        const player = targetUnit(cue);
        if (player) cue.world.emit(signalled, { creature: sender, type, sender: player, invoker: player });
      }
    }),
  ],
  [
    Command.SET_FACTION,
    byCreature((creature, _, [faction, change]) => setFaction(creature, faction, change)),
  ],
  [
    Command.MORPH,
    byCreature((creature, cue) => withDisplay(cue, (id) => setDisplay(cue.world, creature, id))),
  ],
  [Command.MOUNT, byCreature((creature, cue) => withDisplay(cue, (id) => setMount(creature, id)))],
  [Command.STAND_STATE, byCreature((creature, { world }, [state]) => setPosture(world, creature, state))],
  [Command.SHEATH, byUnit((unit, _, [sheath]) => setSheath(unit, sheath))],
  [
    Command.EQUIP,
    byCreature((creature, { world, step }, [isOwn]) =>
      equip(world, creature, isOwn ? undefined : step.extras)
    ),
  ],
  [Command.NPC_FLAGS, changingFlags(UnitField.NPC_FLAGS)],
  [Command.UNIT_FLAGS, changingFlags(UnitField.FLAGS)],
  [
    Command.CHANGE_TEMPLATE,
    byCreature((creature, { world, lacks }, [entry]) =>
      changeTemplate(world, creature, entry) || lacks(`creature ${entry}`)
    ),
  ],
  [Command.GOSSIP_MENU, ({ source, target }, [menu]) => {
    const creature = [target, source].find(isCreature);
    if (creature) conductOf(creature).gossipMenu = menu;
  }],
];

/** The first, or at random one of the step's further choices. */
function oneOf({ world, step }: Cue, first: number): number {
  return world.random.pick([first, ...step.extras.filter((id) => id > 0)]);
}

function talk({ world, source, target, step, lacks }: Cue, [template]: readonly number[]): void {
  const choices = template
    ? world.content.randomTexts.get(template)
    : step.extras.filter((id) => id).map((id) => ({ id, chance: 0 }));
  if (!choices) return lacks(`choice of texts ${template}`);
  const id = chooseAtRandom(world, choices);
  if (source && id && !speak(world, source, id, target)) lacks(`text ${id}`);
}

function playSound(cue: Cue, [sound, flags]: readonly number[]): void {
  const { world, source, target } = cue;
  if (!source) return;
  const audience = flags & SoundFlag.TO_TARGET
    ? [target].filter((each) => each !== undefined).filter(isPlayer)
    : flags & SoundFlag.TO_MAP
    ? playersOnMap(world, source)
    : flags & SoundFlag.TO_ZONE
    ? playersInZone(world, source)
    : [source, ...source.viewers].filter(isPlayer);
  if (cue.isAlternate) world.sendToAll(audience, SMSG_PLAY_MUSIC, { sound });
  else if (flags & SoundFlag.FROM_SOURCE) {
    world.sendToAll(audience, SMSG_PLAY_OBJECT_SOUND, { sound, guid: source.guid });
  } else world.sendToAll(audience, SMSG_PLAY_SOUND, { sound });
}

function cast(caster: Unit, cue: Cue, [first, triggers]: readonly number[]): void {
  const id = oneOf(cue, first), spell = cue.world.content.spells.get(id);
  if (!spell) return cue.lacks(`spell ${id}`);
  castSpell(cue.world, caster, {
    spell,
    target: cue.isAlternate ? undefined : targetUnit(cue),
    isTriggered: triggers !== 0,
  });
}

function castWithAmounts(caster: Unit, cue: Cue, [id, triggers]: readonly number[]): void {
  const { world, step: { extras: amounts } } = cue;
  const spell = world.content.spells.get(id);
  if (!spell) return cue.lacks(`spell ${id}`);
  castSpell(world, caster, { spell, amounts, target: targetUnit(cue), isTriggered: triggers !== 0 });
}

function summon(
  { world, map, source, step, isAlternate, lacks }: Cue,
  [entry, idleMs, path]: readonly number[],
): void {
  if (!source) return;
  if (!world.content.creatures.has(entry)) return lacks(`creature ${entry}`);
  const [runs, , , variant] = step.extras, pose = step.x || step.y || step.z ? step : source;
  const creature = summonCreature(world, {
    entry,
    map,
    pose,
    path,
    summoner: source,
    despawnIdleMs: idleMs || undefined,
    variant: world.content.variants.get(variant),
  });
  if (!creature) return;
  conductOf(creature).isActive = isAlternate;
  if (runs) conductOf(creature).pace = "run";
}

/** The step names a creature to look like, or with its own flag a display. */
function withDisplay(
  { world, step: { values: [id] }, isAlternate, lacks }: Cue,
  show: (displayId: number) => void,
): void {
  const displayId = id === 0 || isAlternate ? id : displayOf(world, id);
  if (displayId === undefined) lacks(`creature ${id}`);
  else show(displayId);
}

function changingFlags(field: number): ScriptCommand {
  return byCreature(({ fields }, _, [flags, change]) =>
    fields.setFlag(
      field,
      flags,
      change === FlagChange.ADD || (change !== FlagChange.REMOVE && !fields.hasFlag(field, flags)),
    )
  );
}
