/** What a player asks of its pet, or of what it has charmed. */
import { AuraInterrupt } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlace } from "../../../data/content/spawns.ts";
import { type Point, pointOf } from "../../../lib/geometry.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { type Guid, NO_GUID } from "../../protocol/guid.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import { AiReaction, SMSG_AI_REACTION } from "../../protocol/messages/combat.ts";
import {
  CMSG_PET_ACTION,
  CMSG_PET_CANCEL_AURA,
  CMSG_PET_CAST_SPELL,
  CMSG_PET_SET_ACTION,
  CMSG_PET_SPELL_AUTOCAST,
  CMSG_PET_STOP_ATTACK,
  CMSG_REQUEST_PET_INFO,
  PetButtonKind,
  PetCommand,
  PetFeedback,
  PetStance,
  PetTalk,
  SMSG_PET_ACTION_FEEDBACK,
  SMSG_PET_CAST_FAILED,
} from "../../protocol/messages/pets.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { isCancellable } from "../../rules/auras/slots.ts";
import { startAttack } from "../../rules/combat/auto_attack.ts";
import { canAttack } from "../../rules/combat/targets.ts";
import { isPossessed } from "../../rules/control/possession.ts";
import { roleOf } from "../../rules/ownership.ts";
import { aimsAtEnemy, isPassive } from "../../rules/spells/traits.ts";
import { isInSpellRange } from "../creatures/api.ts";
import { castAsOrdered, talk } from "./casting.ts";
import { callOff, commandedBy, commandOf, showBar, showMode } from "./command.ts";
import { rearrange, setAutocast, spellsIn } from "./repertoire.ts";

const MAX_BAR_CHANGES = 2;

export function petOrders(world: World): void {
  const { content } = world;
  /** A request that names anything but the player's own is dropped. */
  function handle<T extends { pet: Guid }>(
    message: ClientMessage<T>,
    obey: (player: Player, unit: Unit, body: T) => void,
  ): void {
    world.handle(message, "alive", (player, body) => {
      const unit = commandedBy(player).find(({ guid }) => guid === body.pet);
      if (!unit || roleOf(player) === "charmed") return;
      if (isAlive(unit)) obey(player, unit, body);
      else world.send(player, SMSG_PET_ACTION_FEEDBACK, { reason: PetFeedback.PET_DEAD });
    });
  }

  handle(CMSG_PET_ACTION, (player, unit, { button: { kind, action }, target: guid }) => {
    const target = world.findUnitInSight(player, guid);
    if (kind === PetButtonKind.COMMAND) giveCommand(world, player, unit, action, target);
    else if (kind === PetButtonKind.STANCE) setStance(world, unit, action);
    else orderSpell(world, player, unit, action, target);
  });
  handle(CMSG_PET_CAST_SPELL, (player, unit, { spell, targets: { unit: guid, destination } }) => {
    if (destination && !isPlace(destination)) return;
    orderSpell(world, player, unit, spell, world.findUnitInSight(player, guid ?? NO_GUID), destination);
  });
  handle(CMSG_PET_STOP_ATTACK, (_, unit) => callOff(world, unit));
  handle(
    CMSG_PET_CANCEL_AURA,
    (_, unit, { spell: id }) =>
      removeAuras(world, unit, ({ spell }) => spell.id === id && isCancellable(spell)),
  );
  handle(CMSG_PET_SPELL_AUTOCAST, (_, unit, { spell, isOn }) => {
    setAutocast(content, commandOf.of(unit).repertoire, spell, isOn);
    showBar(world, unit);
  });
  handle(CMSG_PET_SET_ACTION, (_, unit, { changes }) => {
    const isDone = changes.length <= MAX_BAR_CHANGES &&
      rearrange(content, commandOf.of(unit).repertoire, changes);
    if (!isDone) showBar(world, unit);
  });
  world.handle(CMSG_REQUEST_PET_INFO, "any", (player) => {
    for (const unit of commandedBy(player)) showBar(world, unit);
  });
}

export function setStance(world: World, unit: Unit, stance: number): void {
  if (stance > PetStance.AGGRESSIVE) return;
  commandOf.of(unit).repertoire.stance = stance;
  if (stance === PetStance.PASSIVE) callOff(world, unit);
  showMode(world, unit);
}

/** It stays where it is now, or with no `post` comes back and follows. */
export function setPost(world: World, unit: Unit, post: Point | undefined): void {
  const command = commandOf.of(unit);
  callOff(world, unit);
  command.post = post;
  command.isRetreating = !post;
  showMode(world, unit);
}

function giveCommand(
  world: World,
  player: Player,
  unit: Unit,
  action: number,
  target: Unit | undefined,
): void {
  if (action === PetCommand.STAY) setPost(world, unit, pointOf(unit));
  else if (action === PetCommand.FOLLOW) setPost(world, unit, undefined);
  else if (action === PetCommand.DISMISS) commandOf.of(unit).dismiss();
  else if (action !== PetCommand.ATTACK) return;
  else if (!target) world.send(player, SMSG_PET_ACTION_FEEDBACK, { reason: PetFeedback.NOTHING_TO_ATTACK });
  else if (!canAttack(world, unit, target)) {
    world.send(player, SMSG_PET_ACTION_FEEDBACK, { reason: PetFeedback.CANT_ATTACK_TARGET });
  } else sendAgainst(world, player, unit, target);
}

function sendAgainst(world: World, player: Player, unit: Unit, quarry: Unit, opener?: Spell): void {
  Object.assign(commandOf.of(unit), { quarry, opener, isRetreating: false });
  if (isPossessed(unit)) return startAttack(world, unit, quarry);
  world.send(player, SMSG_AI_REACTION, { guid: unit.guid, reaction: AiReaction.HOSTILE });
  talk(world, unit, PetTalk.ATTACK);
}

/** For an enemy that is out of range, it closes in first. */
function orderSpell(
  world: World,
  player: Player,
  unit: Unit,
  id: number,
  target: Unit | undefined,
  destination?: Point,
): void {
  const command = commandOf.of(unit);
  const spell = spellsIn(world.content, command.repertoire).find((each) =>
    each.id === id && !isPassive(each)
  );
  if (!spell) return world.send(player, SMSG_PET_CAST_FAILED, { spell: id, reason: CastFailure.NOT_KNOWN });
  const isAttack = target && aimsAtEnemy(spell) && canAttack(world, unit, target) && !isPossessed(unit);
  if (isAttack && !isInSpellRange(unit, target, spell)) {
    return sendAgainst(world, player, unit, target, spell);
  }
  // A spell that a blow would break is no call to attack.
  if (isAttack && !(spell.auraInterruptFlags & AuraInterrupt.DAMAGE)) command.quarry = target;
  castAsOrdered(world, unit, { spell, target, destination });
}
