/** Buying spells from trainers. */
import { Rank } from "../../../data/client/reputation.ts";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { type Lesson, NpcFlag, type Trainer } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { classOf, levelOf, raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import {
  CMSG_TRAINER_BUY_SPELL,
  CMSG_TRAINER_LIST,
  LessonFailure,
  LessonState,
  SMSG_TRAINER_BUY_FAILED,
  SMSG_TRAINER_BUY_SUCCEEDED,
  SMSG_TRAINER_LIST,
} from "../../protocol/messages/trainers.ts";
import { holds } from "../../rules/conditions.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { factionOf, priceFor, rankWith } from "../../rules/reputation.ts";
import { lastingSkillValue } from "../../rules/skills.ts";
import { findNpc } from "../creatures/api.ts";
import { closeGossip, menuOpening } from "../gossip/api.ts";
import { beginsProfession, freeProfessions, teachableFrom } from "../skills/api.ts";
import { knowsSpell, learnSpell } from "../spellbook/api.ts";

interface Offer extends Lesson {
  readonly learnt: number;
  readonly state: number;
  readonly beginsProfession: boolean;
}

/** More than any trainer has, and few enough for one packet. */
const MAX_LESSONS = 800;
const GREETING = "Shall we begin?";

export function trainers(world: World): void {
  world.on(menuOpening, ({ player, npc, options }) => {
    if (!trainerFor(world, player, npc)) return;
    options.push({
      service: GossipService.TRAINER,
      icon: GossipIcon.TRAINER,
      text: "Teach me.",
      choose: () => list(world, player, npc),
    });
  });
  world.handle(
    CMSG_TRAINER_LIST,
    "any",
    (player, { trainer }) => list(world, player, findNpc(world, player, trainer, NpcFlag.TRAINER)),
  );
  world.handle(CMSG_TRAINER_BUY_SPELL, "any", (player, request) => {
    const refuse = (reason: number): void =>
      world.send(player, SMSG_TRAINER_BUY_FAILED, { ...request, reason });
    const npc = findNpc(world, player, request.trainer, NpcFlag.TRAINER),
      trainer = trainerFor(world, player, npc);
    const offer = npc && trainer &&
      offersOf(world, player, npc, trainer).find(({ spell }) => spell === request.spell);
    if (offer?.state !== LessonState.AVAILABLE) return refuse(LessonFailure.UNAVAILABLE);
    if (transfer(world, player, (plan) => plan.pay(offer.cost))) {
      return refuse(LessonFailure.NOT_ENOUGH_MONEY);
    }
    learnSpell(world, player, offer.learnt);
    world.send(player, SMSG_TRAINER_BUY_SUCCEEDED, request);
  });
}

function trainerFor(world: World, player: Player, npc: Unit | undefined): Trainer | undefined {
  const trainer = npc?.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.TRAINER)
    ? world.content.trainers.get(npc.entry)
    : undefined;
  if (!npc || !trainer || (trainer.class !== 0 && trainer.class !== classOf(player))) return undefined;
  const isStranger = trainer.race !== undefined && trainer.race !== raceOf(player);
  return isStranger && rankWith(player, factionOf(world, npc)) < Rank.EXALTED ? undefined : trainer;
}

function list(world: World, player: Player, npc: Unit | undefined): void {
  const trainer = trainerFor(world, player, npc);
  if (!npc || !trainer) return closeGossip(world, player);
  world.send(player, SMSG_TRAINER_LIST, {
    trainer: npc.guid,
    type: trainer.type,
    greeting: trainer.greeting || GREETING,
    lessons: offersOf(world, player, npc, trainer).map((offer) => ({
      ...offer,
      // With both set, a client asks before it takes up a profession.
      talentPoints: Number(offer.beginsProfession && offer.state === LessonState.AVAILABLE),
    })),
  });
}

function offersOf(world: World, player: Player, npc: Unit, { lessons }: Trainer): Offer[] {
  const { spells, spellRanks } = world.content;
  return lessons.filter(({ condition }) => holds(world, player, condition)).slice(0, MAX_LESSONS).flatMap(
    (lesson) => {
      const teaching = spells.get(lesson.spell)?.effects.find(({ type }) =>
        type === SpellEffectType.LEARN_SPELL
      );
      const spell = spells.get(teaching?.triggerSpell ?? lesson.spell);
      const firstLevel = spell && teachableFrom(world, player, spell.id);
      if (!spell || firstLevel === undefined) return [];
      const rank = spellRanks.get(spell.id), level = lesson.level || firstLevel || spell.spellLevel;
      const cost = priceFor(world, player, npc, lesson.cost);
      const requiredSpells = [
        ...new Set([...lesson.requiredSpells, rank?.required ?? 0, rank?.previous ?? 0]),
      ].filter((id) => id !== 0);
      const isFirstRank = beginsProfession(world, spell);
      const isReady = (!isFirstRank || freeProfessions(world, player) > 0) && levelOf(player) >= level &&
        lastingSkillValue(player, lesson.skill) >= lesson.skillValue &&
        requiredSpells.every((id) => knowsSpell(player, id));
      const state = knowsSpell(player, spell.id)
        ? LessonState.KNOWN
        : isReady
        ? LessonState.AVAILABLE
        : LessonState.UNAVAILABLE;
      return {
        ...lesson,
        level,
        cost,
        requiredSpells: requiredSpells.slice(0, 3),
        learnt: spell.id,
        state,
        beginsProfession: isFirstRank,
      };
    },
  );
}
