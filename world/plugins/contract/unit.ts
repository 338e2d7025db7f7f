/** What players and creatures have in common, and what is a creature's own. */
import { z } from "zod";
import { attack, playersNear, slay, utter } from "../../features/creatures/api.ts";
import { SAY_YARDS, YELL_YARDS } from "../../features/chat/api.ts";
import { nameOfUnit } from "../../features/gm/api.ts";
import { withdraw } from "../../features/spawns/api.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { bearsSpell } from "../../rules/auras/state.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { isOfPlayers } from "../../rules/ownership.ts";
import { placeOf } from "../../rules/places.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { healthOf, maxHealthOf, restoreVitals } from "../../rules/vitals.ts";
import { handleOf, Misuse } from "./call.ts";
import { COSTS } from "./limits.ts";
import { spellWith, spoken } from "./lookups.ts";
import { type Member, type Members, method, property } from "./member.ts";
import * as v from "./values.ts";

export const UNIT: Members<Unit> = {
  name: property(z.string(), "", (unit, { world }) => nameOfUnit(world, unit)),
  level: property(z.int(), "", levelOf),
  health: property(z.int(), "", healthOf),
  maxHealth: property(z.int(), "", maxHealthOf),
  isAlive: property(z.boolean(), "False for a ghost too.", isAlive),
  isInCombat: property(z.boolean(), "", isInCombat),
  place: property(v.place, "", placeOf),
  target: property(v.unit.optional(), "What it has selected.", (unit, call) => {
    const target = call.find(String(unit.fields.guid(UnitField.TARGET)));
    return target && handleOf(target);
  }),
  hasAura: method({
    help: "",
    args: { spell: v.id },
    gives: z.boolean(),
    run: (_, unit, { spell }) => bearsSpell(unit, spell),
  }),
  heal: method({
    help: "Fills the health and mana of one that is alive.",
    args: {},
    needs: "acting",
    run: (call, unit) => call.deed(unit, () => isAlive(unit) && restoreVitals(unit, 1)),
  }),
  kill: method({
    help: "It dies by its own hand.",
    args: {},
    needs: "acting",
    run: (call, unit) =>
      call.deed(unit, () => {
        if (isPlayer(unit)) dealDamage(call.world, { attacker: unit, victim: unit, amount: healthOf(unit) });
        else slay(call.world, unit);
      }),
  }),
  addAura: method({
    help: "Puts a spell's aura on one that is alive, for the spell's own time unless given.",
    args: { spell: v.id, seconds: v.seconds.min(1).optional() },
    needs: "acting",
    run(call, unit, { spell: id, seconds }): void {
      const aura = {
        spell: spellWith(call.world, id),
        caster: unit,
        durationMs: seconds && Math.round(1000 * seconds),
      };
      call.deed(unit, () => isAlive(unit) && addAura(call.world, unit, aura));
    },
  }),
  removeAura: method({
    help: "",
    args: { spell: v.id },
    needs: "acting",
    run: (call, unit, { spell }) =>
      call.deed(unit, () => removeAuras(call.world, unit, (aura) => aura.spell.id === spell)),
  }),
  cast: method({
    help: "Casts at once and at no cost, on itself unless a target on the same map is given.",
    args: { spell: v.id, target: v.unit.optional() },
    needs: "acting",
    run(call, caster, { spell, target: handle }): void {
      const { world } = call,
        { id } = spellWith(world, spell),
        target = handle === undefined ? caster : call.unit(handle);
      call.need(isPlayer(target) ? "players" : "creatures");
      call.changes(target);
      call.burn(COSTS.upheaval);
      call.deed(
        caster,
        () =>
          world.isPlaced(target) && target.map === caster.map && triggerSpell(world, id, { caster, target }),
      );
    },
  }),
};

export const CREATURE: Members<Unit> = {
  entry: property(v.id, "Its template's.", ({ entry }) => entry),
  key: property(
    z.string().optional(),
    "For a kind that this plugin has defined.",
    ({ entry }, { caller }) => caller.creations.keyOf(entry),
  ),
  say: speech(ChatType.MONSTER_SAY, SAY_YARDS),
  yell: speech(ChatType.MONSTER_YELL, YELL_YARDS),
  attack: method({
    help: "Starts a fight, if it may attack that one.",
    args: { target: v.unit },
    needs: "creatures",
    run(call, creature, { target }): void {
      const enemy = call.unit(target), { world } = call;
      call.deed(
        creature,
        () => world.isPlaced(enemy) && enemy.map === creature.map && attack(world, creature, enemy),
      );
    },
  }),
  despawn: method({
    help: "One that has a spawn comes back in its own time.",
    args: {},
    needs: "creatures",
    run(call, creature): void {
      if (isOfPlayers(creature)) throw new Misuse("A player's pet or totem cannot be despawned");
      call.deed(creature, () => withdraw(call.world, creature));
    },
  }),
};

function speech(type: number, yards: number): Member<Unit> {
  return method({
    help: "",
    args: { text: v.text },
    needs: "creatures",
    run(call, creature, { text }): void {
      const shown = spoken(call, text, playersNear(creature, yards).length);
      call.deed(creature, () => utter(call.world, creature, playersNear(creature, yards), type, shown));
    },
  });
}
