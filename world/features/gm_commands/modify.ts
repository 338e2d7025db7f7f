/** Changing a unit's figures and looks, which lasts until it leaves the world. */
import { Power } from "../../../data/client/spell_codes.ts";
import { AuraType } from "../../../data/client/spell_codes/aura_types.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { removeAurasOfType } from "../../rules/auras/auras.ts";
import { refreshDisplay, setPlainScale } from "../../rules/auras/looks.ts";
import { hasAura } from "../../rules/auras/state.ts";
import { setGait } from "../../rules/motion/orders.ts";
import { type Adjustments, adjustments } from "../../rules/stats/base.ts";
import { recomputeStats } from "../../rules/stats/stats.ts";
import { maxPowerOf, setHealth, setPower } from "../../rules/vitals.ts";
import { tellSystem } from "../chat/api.ts";
import {
  type Arg,
  Call,
  type Command,
  command,
  decimal,
  Level,
  nameOfUnit,
  onOff,
  optional,
  player,
  refuse,
  selectedPlayer,
  selectedUnit,
  single,
  whole,
  yourself,
} from "../gm/api.ts";

const rate = decimal(0.1, 50);
const MAX_FIGURE = 100_000_000;
const MAX_SCALE = 10;
const MAX_DISPLAY_ID = 0xffff;
const RAGE_UNITS = 10;

function adjust(world: World, unit: Unit, change: Adjustments): void {
  adjustments.set(unit, { ...adjustments.find(unit), ...change });
  recomputeStats(world, unit);
}

/** Says the same to the actor and to the player concerned. */
export function report(call: Call, unit: Unit, what: string): void {
  call.say(`${nameOfUnit(call.world, unit)}: ${what}.`);
  if (isPlayer(unit) && unit !== call.speaker) {
    tellSystem(call.world, unit, `${call.authorName} has changed you: ${what}.`);
  }
}

function speed(name: string, what: string, help: string, change: (rate: number) => Adjustments): Command {
  return command({
    name: `modify ${name}`,
    level: Level.MODERATOR,
    args: { rate, player: selectedPlayer },
    help: `${help} 1 is the usual, and 50 the most.`,
    run(call, { rate, player }): void {
      adjust(call.world, player, change(rate));
      report(call, player, `${what} is ${rate} times the usual`);
    },
  });
}

function pool(name: string, power: number, units: number): Command {
  return command({
    name: `modify ${name}`,
    level: Level.MODERATOR,
    args: {
      amount: whole(0, MAX_FIGURE / units),
      max: optional(whole(1, MAX_FIGURE / units)),
      player: selectedPlayer,
    },
    help: `Sets ${name}, and its maximum to MAX or to the same.`,
    run(call, { amount, max = Math.max(amount, 1), player }): void {
      if (maxPowerOf(player, power) === 0) refuse(`${player.session.character.name} has no ${name}.`);
      if (max < amount) refuse("MAX must not be below AMOUNT.");
      adjust(call.world, player, {
        maxPowers: { ...adjustments.find(player)?.maxPowers, [power]: max * units },
      });
      setPower(player, power, amount * units);
      report(call, player, `${name} is ${amount} of ${max}`);
    },
  });
}

const displayId: Arg<number> = single((word, call, name) => {
  const id = whole(1, MAX_DISPLAY_ID).read([word], call, name),
    { creatureDisplays, creatureModels } = call.world.content;
  // A client crashes on a display that it lacks.
  return creatureDisplays.has(id) || creatureModels.has(id) ? id : refuse(`There is no display ${id}.`);
});

export const MODIFY: readonly Command[] = [
  speed("speed", "running speed", "Multiplies running speed.", (run) => ({ run })),
  speed("swim", "swimming speed", "Multiplies swimming speed.", (swim) => ({ swim })),
  speed(
    "aspeed",
    "speed",
    "Multiplies walking, running and swimming speed.",
    (rate) => ({ walk: rate, run: rate, swim: rate }),
  ),
  speed("bwalk", "backward speed", "Multiplies the speed of running backward.", (runBack) => ({ runBack })),
  pool("mana", Power.MANA, 1),
  pool("rage", Power.RAGE, RAGE_UNITS),
  pool("energy", Power.ENERGY, 1),
  command({
    name: "modify hp",
    level: Level.MODERATOR,
    args: { amount: whole(1, MAX_FIGURE), max: optional(whole(1, MAX_FIGURE)), unit: selectedUnit },
    help: "Sets health, and its maximum to MAX or to the same.",
    run(call, { amount, max = amount, unit }): void {
      if (!isAlive(unit)) refuse(`${nameOfUnit(call.world, unit)} is dead.`);
      if (max < amount) refuse("MAX must not be below AMOUNT.");
      adjust(call.world, unit, { maxHealth: max });
      setHealth(unit, amount);
      report(call, unit, `health is ${amount} of ${max}`);
    },
  }),
  command({
    name: "reset stats",
    level: Level.ADMINISTRATOR,
    args: { player },
    help: "Undoes what .modify did to speed, health and power.",
    run(call, { player }): void {
      adjustments.set(player, undefined);
      recomputeStats(call.world, player);
      report(call, player, "figures are the usual again");
    },
  }),
  command({
    name: "modify scale",
    level: Level.MODERATOR,
    args: { scale: decimal(0.1, MAX_SCALE), unit: selectedUnit },
    help: "Sets the size. 1 is the usual.",
    run(call, { scale, unit }): void {
      setPlainScale(unit, scale);
      report(call, unit, `size is ${scale}`);
    },
  }),
  command({
    name: "modify morph",
    aliases: ["npc setmodel"],
    level: Level.GAME_MASTER,
    args: { display: displayId, unit: selectedUnit },
    help: "Changes the shape.",
    run(call, { display, unit }): void {
      unit.fields.set(UnitField.DISPLAY_ID, display);
      report(call, unit, `shape is display ${display}`);
    },
  }),
  command({
    name: "demorph",
    level: Level.GAME_MASTER,
    args: { unit: selectedUnit },
    help: "Gives the own shape back.",
    run(call, { unit }): void {
      refreshDisplay(call.world, unit);
      report(call, unit, "shape is the usual again");
    },
  }),
  command({
    name: "modify faction",
    aliases: ["npc factionid"],
    level: Level.GAME_MASTER,
    args: { template: whole(1), unit: selectedUnit },
    help: "Sets the faction template.",
    run(call, { template, unit }): void {
      if (!call.world.content.factionTemplates.has(template)) {
        refuse(`There is no faction template ${template}.`);
      }
      unit.fields.set(UnitField.FACTION_TEMPLATE, template);
      report(call, unit, `faction template is ${template}`);
    },
  }),
  command({
    name: "waterwalk",
    level: Level.GAME_MASTER,
    args: { state: onOff, player: selectedPlayer },
    help: "Lets a player walk on water, until it changes maps.",
    run(call, { state, player }): void {
      setGait(call.world, player, "waterWalk", state);
      report(call, player, `walking on water is ${state ? "on" : "off"}`);
    },
  }),
  command({
    name: "dismount",
    level: Level.PLAYER,
    args: { me: yourself },
    help: "Gets you off your mount.",
    run(call, { me }): void {
      if (!hasAura(me, AuraType.MOUNTED)) refuse("You are on no mount of your own.");
      removeAurasOfType(call.world, me, AuraType.MOUNTED);
    },
  }),
];
