/** `state_summary`: what a glance at the screen tells a player. */
import { EQUIPMENT_SLOTS } from "../../bridge/contract/constants.ts";
import type { AuraView, ItemView, KnownSpell, QuestLogEntry } from "../../bridge/contract/view.ts";
import type { State } from "../../bridge/sdk/mod.ts";
import { battleLines } from "./battles.ts";
import { groupLines } from "./groups.ts";
import { hazardLines } from "./hazards.ts";
import { duelLines, petLines } from "./pets.ts";
import { pvpLines } from "./pvp.ts";
import { describeUnit, surroundings } from "./units.ts";
import { listed, timeLeft } from "./words.ts";

/** The characters that each list may take. With the fixed lines they keep the whole under 1,000 tokens. */
const ROOM = {
  auras: 120,
  group: 120,
  summons: 80,
  spells: 260,
  worn: 140,
  bags: 260,
  quests: 500,
  near: 820,
} as const;

export function summarise(state: State): string {
  const { self, target } = state, { items, equipment, freeSlots, totalSlots } = state.bag();
  const { x, y, z } = self.position, place = [...new Set([self.area.name, self.zone.name])].filter(Boolean);
  const spells = state.spells().filter(({ passive, name }) => name && !passive);
  const summons = state.units(({ guid, type, ownerGuid }) =>
    type === "unit" && ownerGuid === self.guid && guid !== self.pet?.guid
  )
    .map(({ name = "Unknown", distance }) => `${name} (${distance.toFixed(0)} yd)`);
  const highestRanks = new Map(
    spells.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0)).map((spell) => [spell.name, spell]),
  );
  return [
    `${self.name}, level ${self.level} ${self.race.name} ${self.class.name}. ${condition(state)}`,
    `Health ${self.health}/${self.maxHealth}, ${self.powerType} ${self.power}/${self.maxPower}, ` +
    `xp ${self.xp}/${self.nextLevelXp}, money ${self.money} copper`,
    `At ${
      [`x ${x.toFixed(0)}, y ${y.toFixed(0)}, z ${z.toFixed(0)}`, ...place].join(", ")
    } (map ${self.map})`,
    ...self.talentPoints > 0 ? [`Free talent points: ${self.talentPoints}. See sdk.talentList().`] : [],
    ...hazardLines(state),
    ...readiness(state),
    ...society(state),
    ...self.hasMail ? ["Unread mail waits at a mailbox."] : [],
    ...self.trade ? [`Trading with ${state.nameOf(self.trade.partnerGuid)}: see state.self.trade.`] : [],
    ...groupLines(self, ROOM.group),
    `Target: ${target ? describeUnit(target, state) : "none"}`,
    ...target?.auras?.length
      ? [`Its auras: ${listed(target.auras.map((aura) => describeAura(aura, state.now())), ROOM.auras / 2)}`]
      : [],
    `Auras: ${listed(self.auras.map((aura) => describeAura(aura, state.now())), ROOM.auras)}`,
    ...self.sentHomeAt ? ["This dungeon is not yours: join its group, or be sent home within a minute."] : [],
    ...petLines(state),
    ...duelLines(state),
    ...pvpLines(state),
    ...battleLines(state),
    ...summons.length > 0 ? [`Your summons: ${listed(summons, ROOM.summons)}`] : [],
    `Spells (cost): ${
      listed([...highestRanks.values()].map((spell) => describeSpell(spell, state)), ROOM.spells)
    }`,
    `Worn: ${
      listed(
        equipment.toReversed().map((item) =>
          `${item.name} (${EQUIPMENT_SLOTS[item.slot]}${item.durability === 0 ? ", broken" : ""})`
        ),
        ROOM.worn,
      )
    }`,
    `Bags (${freeSlots} of ${totalSlots} slots free): ${listed(totals(items), ROOM.bags)}`,
    `Quests:\n- ${listed(state.questLog.map(describeQuest), ROOM.quests, "\n- ")}`,
    `Near:\n- ${listed(surroundings(state), ROOM.near, "\n- ")}`,
  ].join("\n");
}

export function condition(state: State): string {
  const { alive, ghost, corpse, inCombat, moving, casting, rooted, guid, shootingGuid, impairments } =
    state.self;
  const { resurrectOffer, selfResurrectSpellId, mounted, resting, drownsAt, tiresAt } = state.self;
  if (resurrectOffer) return "DEAD, and offered a resurrection: sdk.resurrectResponse(true) takes it.";
  if (selfResurrectSpellId && !ghost) return "DEAD: sdk.selfResurrect() brings you back where you lie.";
  if (!alive && state.self.battle) return "DEAD: sdk.awaitWave() has the spirit guide raise you.";
  if (ghost) {
    const where = corpse ? ` at x ${corpse.x.toFixed(0)}, y ${corpse.y.toFixed(0)}` : "";
    if (corpse?.dungeon) {
      return `A GHOST: sdk.enterPortal(state.self.corpse)${where}, or ask a spirit healer.`;
    }
    return `A GHOST: go to state.self.corpse${where} and sdk.reclaimCorpse(), or ask a spirit healer.`;
  }
  if (!alive) return "DEAD: sdk.repop() releases your spirit.";
  const attackers = state.units((unit) => unit.alive && unit.attackable && unit.targetGuid === guid).length;
  return [
    drownsAt && "UNDER WATER, and running out of breath.",
    tiresAt && "TIRING in the open sea.",
    inCombat && `In combat with ${attackers}.`,
    moving && "Walking.",
    casting && `${casting.channelled ? "Channelling" : "Casting"} ${casting.name}.`,
    shootingGuid && "Shooting.",
    rooted && "Rooted.",
    mounted && (state.self.flying ? "Flying." : "Mounted."),
    state.self.swimming && "Swimming.",
    resting && "Resting.",
    impairments && `${impairments.join(", ").toUpperCase()}.`,
  ].filter(Boolean).join(" ") || "Idle.";
}

/** One line, for the classes that have any of it. */
function readiness(state: State): string[] {
  const { form, stealthed, combo, ammoId } = state.self;
  const ammo = totals(state.bag().items.filter(({ itemId }) => ammoId && itemId === ammoId));
  const facts = [
    form && `Form: ${form.name || form.id}.`,
    stealthed && "In stealth.",
    combo && `Combo points: ${combo.points} on ${state.nameOf(combo.targetGuid)}.`,
    ammoId && `Ammunition: ${ammo[0] ?? "none left"}.`,
  ].filter(Boolean);
  return facts.length > 0 ? [facts.join(" ")] : [];
}

function society({ self: { guild, guildInvite, charterOffer, absence } }: State): string[] {
  const facts = [
    guild && `Guild: ${guild.name} (${guild.rankName}).`,
    guildInvite && `${guildInvite.from} invites you to ${guildInvite.guild}: sdk.answerGuildInvite(accept).`,
    charterOffer &&
    `${charterOffer.from} asks you to sign for ${charterOffer.guild}: sdk.answerCharter(accept).`,
    absence && `Marked as ${absence}.`,
  ].filter(Boolean);
  return facts.length > 0 ? [facts.join(" ")] : [];
}

function describeAura({ name, spellId, stacks, expiresAt }: AuraView, now: number): string {
  return [
    name ?? `spell ${spellId}`,
    stacks > 1 && `x${stacks}`,
    expiresAt && `(${timeLeft(expiresAt - now)})`,
  ].filter(Boolean).join(" ");
}

function describeSpell({ name, spellId, cost }: KnownSpell, state: State): string {
  const cooldown = state.cooldowns().find((each) => each.spellId === spellId);
  const notes = [cost, cooldown && `ready in ${timeLeft(cooldown.readyAt - state.now())}`].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : `${name}`;
}

function totals(items: readonly ItemView[]): string[] {
  return [...Map.groupBy(items, ({ name, itemId }) => name ?? `item ${itemId}`)].map(([name, stacks]) => {
    const count = stacks.reduce((sum, stack) => sum + stack.count, 0);
    return count > 1 ? `${name} x${count}` : name;
  });
}

function describeQuest({ title, questId, complete, failed, objectives }: QuestLogEntry): string {
  const progress = objectives.map(({ text, have, required }) => `${text} ${have}/${required}`).join(", ");
  return `${title} (${questId}): ${failed ? "failed" : complete ? "ready to hand in" : progress}`;
}
