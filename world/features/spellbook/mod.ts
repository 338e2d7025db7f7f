/** The spells that a player knows, and its requests to cast them. */
import { SpellAttribute, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { ConditionType } from "../../../data/content/conditions.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import {
  CMSG_CANCEL_AURA,
  CMSG_CANCEL_CAST,
  CMSG_CAST_SPELL,
  SMSG_INITIAL_SPELLS,
} from "../../protocol/messages/spells.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { isCancellable } from "../../rules/auras/slots.ts";
import { conditionKinds } from "../../rules/conditions.ts";
import { startOf } from "../../rules/places.ts";
import { castAsAsked, interruptCast, refuseCast } from "../../rules/spells/cast.ts";
import { type Cooldown, cooldownsOf, runningCooldowns } from "../../rules/spells/cooldowns.ts";
import { effectKinds } from "../../rules/spells/effects.ts";
import { known, knowsSpell, learnSpell } from "./api.ts";
import { savedAuras } from "./saved_auras.ts";

interface SavedSpells {
  readonly known: readonly number[];
  readonly cooldowns: Cooldown[];
}

export function spellbook(world: World): void {
  const spellsOf = (player: Player): Spell[] =>
    [...known.of(player)].flatMap((id) => world.content.spells.get(id) ?? []);

  world.parts.add<SavedSpells>({
    name: "spells",
    version: 1,
    load(player: Player, saved: SavedSpells | undefined): void {
      known.set(player, new Set([...saved?.known ?? [], ...startOf(world, player).spells]));
      cooldownsOf.set(player, saved?.cooldowns);
      for (const spell of spellsOf(player)) {
        if (spell.attributes & SpellAttribute.PASSIVE) addAura(world, player, { spell, caster: player });
      }
    },
    save: (player) => ({ known: [...known.of(player)], cooldowns: runningCooldowns(world, player) }),
  });
  savedAuras(world);
  effectKinds.of(world).set(SpellEffectType.LEARN_SPELL, (_world, { target }, _amount, { triggerSpell }) => {
    if (isPlayer(target)) learnSpell(world, target, triggerSpell);
  });
  conditionKinds.of(world).set(
    ConditionType.SPELL,
    (player, [spell, isUnknown]) => knowsSpell(player, spell) !== (isUnknown === 1),
  );

  world.on(entering.spells, (player) => {
    const left = (endsAt: number): number => Math.max(0, endsAt - world.unixMs);
    world.send(player, SMSG_INITIAL_SPELLS, {
      spells: spellsOf(player).map(({ id }) => id),
      cooldowns: runningCooldowns(world, player).map((each) => ({
        ...each,
        cooldownMs: left(each.endsAt),
        categoryCooldownMs: left(each.categoryEndsAt),
      })),
    });
  });

  world.handle(CMSG_CAST_SPELL, "any", (player, { spell: id, targets }) => {
    const spell = known.of(player).has(id) ? world.content.spells.get(id) : undefined;
    if (spell && !(spell.attributes & SpellAttribute.PASSIVE)) castAsAsked(world, player, spell, targets);
    else refuseCast(world, player, id, CastFailure.NOT_KNOWN);
  });
  world.handle(CMSG_CANCEL_CAST, "any", (player) => interruptCast(world, player));
  world.handle(
    CMSG_CANCEL_AURA,
    "any",
    (player, { spell: id }) =>
      removeAuras(world, player, ({ spell }) => spell.id === id && isCancellable(spell)),
  );
}
