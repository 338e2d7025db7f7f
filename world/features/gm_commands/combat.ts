/** Spells, auras and damage at a word. */
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import { pointOf } from "../../../lib/geometry.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { codeWords } from "../../protocol/codes/names.ts";
import { SMSG_CLEAR_COOLDOWN } from "../../protocol/messages/spells.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { stopAttack } from "../../rules/combat/auto_attack.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { feuds, leaveCombat } from "../../rules/combat/threat.ts";
import { guises } from "../../rules/game_masters.ts";
import { beginCast } from "../../rules/spells/cast.ts";
import { cooldownsOf, runningCooldowns } from "../../rules/spells/cooldowns.ts";
import { healthOf } from "../../rules/vitals.ts";
import { conductOf, isCreature } from "../creatures/api.ts";
import {
  type Arg,
  Call,
  Catalogues,
  type Command,
  command,
  counted,
  Level,
  linkTo,
  nameOfUnit,
  oneOf,
  optional,
  player,
  refuse,
  rowOf,
  selectedUnit,
  single,
  spoken,
  whole,
  yourself,
} from "../gm/api.ts";

const spell = rowOf(Catalogues.spell);
const triggered = optional(oneOf({ triggered: true }), false);
const everyOr = <T>(arg: Arg<T>): Arg<T | "all"> => ({
  ...single((word, call, name) => word.text.toLowerCase() === "all" ? "all" : arg.read([word], call, name)),
  label: "SPELL/all",
});

function hurt(call: Call, victim: Unit, amount: number): void {
  const { world, speaker = victim } = call;
  if (!isAlive(victim)) refuse(`${nameOfUnit(world, victim)} is dead already.`);
  feuds.of(victim).isEvading = false;
  // A player's blow would begin a fight between players, or end a duel short of death.
  dealDamage(world, { attacker: isPlayer(victim) ? victim : speaker, victim, amount });
}

function cast(
  name: string,
  help: string,
  roles: (me: Player, selected: Unit) => [caster: Unit, target: Unit],
): Command {
  return command({
    name,
    level: Level.ADMINISTRATOR,
    args: { spell, isTriggered: triggered, selected: selectedUnit, me: yourself },
    help: `${help} A triggered cast is instant and free.`,
    run(call, { spell, isTriggered, selected, me }): void {
      const { world } = call, [caster, target] = roles(me, selected);
      const failure = beginCast(world, { spell, caster, target, destination: pointOf(target), isTriggered });
      if (failure !== undefined) {
        refuse(`The cast failed: ${codeWords(CastFailure, failure)}.`);
      }
      call.say(`${nameOfUnit(world, caster)} casts ${linkTo(world, Catalogues.spell, spell.id)}.`);
    },
  });
}

export const COMBAT: readonly Command[] = [
  cast("cast", "You cast a spell at the selection.", (me, selected) => [me, selected]),
  cast("cast back", "The selection casts a spell at you.", (me, selected) => [selected, me]),
  cast("cast self", "The selection casts a spell at itself.", (_, selected) => [selected, selected]),
  command({
    name: "aura",
    level: Level.ADMINISTRATOR,
    args: { spell, unit: selectedUnit },
    help: "Puts a spell's aura on.",
    run(call, { spell, unit }): void {
      const { world } = call, what = linkTo(world, Catalogues.spell, spell.id);
      if (!addAura(world, unit, { spell, caster: unit })) {
        refuse(`${what} has no aura, or a higher rank is there.`);
      }
      call.say(`${nameOfUnit(world, unit)} now has ${what}.`);
    },
  }),
  command({
    name: "unaura",
    level: Level.ADMINISTRATOR,
    args: { spell: everyOr(spell), unit: selectedUnit },
    help: "Takes off a spell's aura, or all that are shown.",
    run(call, { spell, unit }): void {
      const ending = aurasOn.of(unit).filter((aura) =>
        spell === "all" ? aura.slot !== undefined && aura.spell.id !== KnownSpell.GHOST : aura.spell === spell
      );
      if (ending.length === 0 && spell !== "all") refuse(`${nameOfUnit(call.world, unit)} has no such aura.`);
      removeAuras(call.world, unit, (aura) => ending.includes(aura));
      call.say(`${nameOfUnit(call.world, unit)} loses ${counted(ending.length, "aura")}.`);
    },
  }),
  command({
    name: "list auras",
    level: Level.ADMINISTRATOR,
    args: { unit: selectedUnit },
    help: "Lists auras, hidden ones too.",
    isReadOnly: true,
    run(call, { unit }): void {
      const { world } = call;
      call.list(aurasOn.of(unit), "No auras.", ({ spell: { id }, caster, endsAt }) => {
        const left = endsAt < Infinity ? `, for another ${spoken((endsAt - world.now) / 1000)}` : "";
        return `${id} - ${linkTo(world, Catalogues.spell, id)} by ${nameOfUnit(world, caster)}${left}`;
      });
    },
  }),
  command({
    name: "cooldown list",
    level: Level.ADMINISTRATOR,
    args: { unit: selectedUnit },
    help: "Lists the spells that are cooling down.",
    isReadOnly: true,
    run(call, { unit }): void {
      const { world } = call;
      call.list(runningCooldowns(world, unit), "No cooldowns.", ({ spell, endsAt, categoryEndsAt }) => {
        const seconds = (Math.max(endsAt, categoryEndsAt) - world.unixMs) / 1000;
        return `${spell} - ${linkTo(world, Catalogues.spell, spell)} for another ${spoken(seconds)}`;
      });
    },
  }),
  command({
    name: "cooldown clear",
    level: Level.ADMINISTRATOR,
    args: { spell: optional(spell), unit: selectedUnit },
    help: "Ends a spell's cooldown, or all.",
    run(call, { spell, unit }): void {
      const { world } = call, running = runningCooldowns(world, unit);
      const ending = running.filter((each) => !spell || each.spell === spell.id);
      cooldownsOf.set(unit, running.filter((each) => !ending.includes(each)));
      if (isPlayer(unit)) {
        for (const each of ending) {
          world.send(unit, SMSG_CLEAR_COOLDOWN, { spell: each.spell, guid: unit.guid });
        }
      }
      call.say(`Ended ${counted(ending.length, "cooldown")}.`);
    },
  }),
  command({
    name: "die",
    level: Level.ADMINISTRATOR,
    help: "Kills the selection. You must select yourself to mean yourself.",
    run(call): void {
      const victim = call.speaker
        ? call.mayActOn(call.selection ?? refuse("Select whom to kill."))
        : call.body;
      if (guises.find(victim)?.cannotDie) refuse(`${nameOfUnit(call.world, victim)} is unkillable.`);
      if (isCreature(victim)) conductOf(victim).cannotDie = false;
      hurt(call, victim, healthOf(victim));
      call.say(`${nameOfUnit(call.world, victim)} dies.`);
    },
  }),
  command({
    name: "damage",
    level: Level.ADMINISTRATOR,
    args: { amount: whole(1), unit: selectedUnit },
    help: "Takes health away, past all armour and shields.",
    run(call, { amount, unit }): void {
      hurt(call, unit, amount);
      call.say(`${nameOfUnit(call.world, unit)} has ${healthOf(unit)} health left.`);
    },
  }),
  command({
    name: "combat stop",
    aliases: ["combatstop"],
    level: Level.GAME_MASTER,
    args: { player },
    help: "Takes a player out of every fight.",
    run(call, { player }): void {
      stopAttack(call.world, player);
      leaveCombat(player);
      call.say(`${player.session.character.name} is out of combat.`);
    },
  }),
];
