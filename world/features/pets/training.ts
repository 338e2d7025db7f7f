/** What a pet knows: from the wild, from its owner's lessons and grimoires, and forgetting it all again. */
import { SpellEffectType, SpellTarget } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import type { Content } from "../../../data/content/content.ts";
import { NpcFlag, TrainerType } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import { DAY_MS } from "../../../lib/time.ts";
import { Component, Resource } from "../../kernel/component.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { type Guid, NO_GUID } from "../../protocol/guid.ts";
import {
  CMSG_PET_UNLEARN,
  EMPTY_PET_BUTTON,
  SMSG_PET_UNLEARN_CONFIRM,
} from "../../protocol/messages/pets.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { BuyFailure, SMSG_BUY_FAILED } from "../../protocol/messages/vendors.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { effectKinds } from "../../rules/spells/effects.ts";
import { spellLanded } from "../../rules/spells/state.ts";
import { isPassive } from "../../rules/spells/traits.ts";
import { findNpc, templateOf } from "../creatures/api.ts";
import { closeGossip, menuOpening } from "../gossip/api.ts";
import { abilitiesOf } from "../skills/api.ts";
import { knowsSpell, learnSpell } from "../spellbook/api.ts";
import { applyPassives } from "./body.ts";
import { showBar } from "./command.ts";
import { addPetEffects, type PetEffect } from "./effects.ts";
import { showRecord } from "./figures.ts";
import { asPresentPet, type Pet, type Present, presentPetOf } from "./kennel.ts";
import { holdsSpell, knownRankOf, spellsIn, teach } from "./repertoire.ts";

const E = SpellEffectType;
const MAX_ACTIVE_SPELLS = 4;
/** In percent, for each use of a spell that the owner cannot teach yet. */
const WATCHING_CHANCE = 10;
/** In copper. Each unlearning within a day of the last costs the next of these, and then a gold more. */
const UNLEARNING_COSTS = [1000, 5000, 10_000];
const UNLEARNING = { step: 10_000, most: 100_000, forgottenAfterMs: DAY_MS };

/** By the spell that each teaches. */
const lessons = new Resource<{ byTaught?: Map<number, Spell> }>(() => ({}));
/** The trainer who last offered to have the player's beast unlearn. */
const offeredBy = new Component<Guid>();

export function training(world: World): void {
  const learnByPlayer = effectKinds.of(world).get(E.LEARN_SPELL);
  const lesson: PetEffect = {
    check: (owner, _cast, effect) => isForPet(effect) ? checkLesson(world, owner, effect) : undefined,
    take: (owner, hit, amount, effect) =>
      isForPet(effect) ? giveLesson(world, owner, effect) : learnByPlayer?.(world, hit, amount, effect),
  };
  addPetEffects(world, { [E.LEARN_SPELL]: lesson, [E.LEARN_PET_SPELL]: lesson });
  world.on(spellLanded, ({ spell, caster }) => {
    const present = asPresentPet(caster);
    const secret = present?.pet.secrets.find((each) => each.spell === spell.id);
    if (!present || !secret || !world.random.chance(WATCHING_CHANCE)) return;
    present.pet.secrets = present.pet.secrets.filter((each) => each !== secret);
    learnSpell(world, present.owner, secret.lesson);
  });
  unlearning(world);
}

/** A beast begins in debt for them. Its owner can at once teach others the passive ones. */
export function learnFirstSpells(world: World, owner: Player, pet: Pet): void {
  const { content } = world;
  for (const listed of firstSpellsOf(world, pet.entry)) {
    const teaching = listed.effects.find(isForPet);
    const spell = teaching ? content.spells.get(teaching.triggerSpell) : listed;
    if (!spell) continue;
    teach(content, pet.repertoire, spell);
    if (pet.kind !== "beast") continue;
    pet.trainingPoints -= pointsFor(world, spell);
    if (!teaching || knowsSpell(owner, listed.id)) continue;
    if (isPassive(spell)) learnSpell(world, owner, listed.id);
    else pet.secrets.push({ spell: spell.id, lesson: listed.id });
  }
}

/** Where the server's table has no row, the client's names the spells themselves. */
function firstSpellsOf(world: World, entry: number): Spell[] {
  const { petFirstSpells, creatureSpells, creatures, spells } = world.content;
  const listed = petFirstSpells.get(entry);
  if (listed) return listed.flatMap((id) => spells.get(id) ?? []);
  const own = creatureSpells.get(creatures.get(entry)?.petSpellData ?? 0)?.spells ?? [];
  return own.flatMap((id) => lessonIn(world, id) ?? spells.get(id) ?? []);
}

function lessonIn(world: World, taught: number): Spell | undefined {
  const index = lessons.of(world).byTaught ??= new Map(
    world.content.spells.values().flatMap((spell) =>
      spell.effects.filter(isForPet).map(({ triggerSpell }) => [triggerSpell, spell] as const)
    ),
  );
  return index.get(taught);
}

function isForPet({ type, targetA }: SpellEffect): boolean {
  return type === E.LEARN_PET_SPELL || (type === E.LEARN_SPELL && targetA === SpellTarget.MINION);
}

function pointsFor(world: World, spell: Spell | undefined): number {
  return (spell && abilitiesOf(world, spell.id).at(0)?.trainingPoints) ?? 0;
}

/** What was paid for a lower rank counts towards it. */
function priceOf(world: World, pet: Pet, spell: Spell): number {
  const full = pet.kind === "beast" ? pointsFor(world, spell) : 0;
  return full && full - pointsFor(world, knownRankOf(world.content, pet.repertoire, spell));
}

function checkLesson(world: World, owner: Player, effect: SpellEffect): number | undefined {
  const { content } = world;
  const present = presentPetOf(owner);
  const spell = content.spells.get(effect.triggerSpell);
  if (!present) return CastFailure.NO_PET;
  if (!spell) return CastFailure.NOT_KNOWN;
  const { unit, pet } = present;
  if (!isAlive(unit)) return CastFailure.TARGETS_DEAD;
  const skills = content.creatureFamilies.get(templateOf(unit)!.family)?.skills ?? [];
  const rows = abilitiesOf(world, spell.id);
  if (rows.length > 0 && !rows.some(({ skill }) => skills.includes(skill))) return CastFailure.BAD_TARGETS;
  const known = knownRankOf(content, pet.repertoire, spell);
  if (known && !isLaterRank(content, spell, known)) return CastFailure.SPELL_LEARNED;
  const active = spellsIn(content, pet.repertoire).filter((each) => !isPassive(each));
  if (!known && !isPassive(spell) && active.length >= MAX_ACTIVE_SPELLS) return CastFailure.TOO_MANY_SKILLS;
  if (spell.spellLevel > pet.level) return CastFailure.LOWLEVEL;
  const price = priceOf(world, pet, spell);
  return price > 0 && price > pet.trainingPoints ? CastFailure.TRAINING_POINTS : undefined;
}

function isLaterRank({ spellRanks }: Content, spell: Spell, other: Spell): boolean {
  return (spellRanks.get(spell.id)?.rank ?? 1) > (spellRanks.get(other.id)?.rank ?? 1);
}

function giveLesson(world: World, owner: Player, effect: SpellEffect): void {
  if (checkLesson(world, owner, effect) !== undefined) return;
  const present = presentPetOf(owner)!;
  const { unit, pet } = present;
  const spell = world.content.spells.get(effect.triggerSpell)!;
  const earlier = knownRankOf(world.content, pet.repertoire, spell);
  pet.trainingPoints -= priceOf(world, pet, spell);
  removeAuras(world, unit, (aura) => aura.spell === earlier);
  teach(world.content, pet.repertoire, spell);
  applyPassives(world, present);
  showRecord(world, present);
  showBar(world, unit);
}

function unlearning(world: World): void {
  const pupilOf = (player: Player, npc: Unit | undefined): Present | undefined => {
    const present = presentPetOf(player);
    const isTrainer = npc && world.content.trainers.get(npc.entry)?.type === TrainerType.PET;
    return isTrainer && present?.pet.kind === "beast" && present.pet.repertoire.spells.length > 0
      ? present
      : undefined;
  };
  world.on(menuOpening, ({ player, npc, options }) => {
    const present = pupilOf(player, npc);
    if (!present) return;
    options.push({
      service: GossipService.UNLEARN_PET_SKILLS,
      icon: GossipIcon.CHAT,
      text: "Have my pet forget its training.",
      choose(): void {
        closeGossip(world, player);
        offeredBy.set(player, npc.guid);
        world.send(player, SMSG_PET_UNLEARN_CONFIRM, {
          pet: present.unit.guid,
          cost: unlearningCost(world, present.pet),
        });
      },
    });
  });
  world.handle(CMSG_PET_UNLEARN, "alive", (player, { pet: guid }) => {
    const present = pupilOf(
      player,
      findNpc(world, player, offeredBy.find(player) ?? NO_GUID, NpcFlag.TRAINER),
    );
    if (present?.unit.guid === guid) unlearn(world, present);
  });
}

function unlearningCost(world: World, { lastUnlearning: last }: Pet): number {
  if (!last || world.unixMs - last.at >= UNLEARNING.forgottenAfterMs) return UNLEARNING_COSTS[0];
  return UNLEARNING_COSTS.find((cost) => cost > last.cost) ??
    Math.min(UNLEARNING.most, last.cost + UNLEARNING.step);
}

function unlearn(world: World, present: Present): void {
  const { owner, unit, pet } = present;
  const cost = unlearningCost(world, pet);
  if (transfer(world, owner, (plan) => plan.pay(cost))) {
    return world.send(owner, SMSG_BUY_FAILED, {
      vendor: NO_GUID,
      entry: 0,
      result: BuyFailure.NOT_ENOUGH_MONEY,
    });
  }
  const forgotten = spellsIn(world.content, pet.repertoire);
  removeAuras(world, unit, ({ spell }) => forgotten.includes(spell));
  pet.repertoire.spells = [];
  pet.repertoire.buttons = pet.repertoire.buttons.map((button) =>
    holdsSpell(button) ? EMPTY_PET_BUTTON : button
  );
  pet.trainingPoints = pet.level * (pet.loyalty.level - 1);
  pet.lastUnlearning = { cost, at: world.unixMs };
  showRecord(world, present);
  showBar(world, unit);
}
