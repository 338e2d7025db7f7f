/** The spells that a player knows, and its requests to cast them. */
import { Prevention, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { ConditionType } from "../../../data/content/conditions.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import {
  CMSG_CANCEL_AURA,
  CMSG_CANCEL_CAST,
  CMSG_CANCEL_CHANNELLING,
  CMSG_CAST_SPELL,
  SMSG_INITIAL_SPELLS,
  SMSG_SPELL_COOLDOWN,
} from "../../protocol/messages/spells.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { formChanged } from "../../rules/auras/looks.ts";
import { isCancellable } from "../../rules/auras/slots.ts";
import { conditionKinds } from "../../rules/conditions.ts";
import { startOf } from "../../rules/places.ts";
import {
  beginCast,
  castFrom,
  dropQueuedSwing,
  interruptCast,
  queuedSwing,
  refuseCast,
} from "../../rules/spells/cast.ts";
import { endChannel } from "../../rules/spells/channels.ts";
import {
  type Cooldown,
  COOLDOWN_SHAPE,
  cooldownsOf,
  runningCooldowns,
  schoolLocked,
  shownCooldowns,
} from "../../rules/spells/cooldowns.ts";
import { addEffectKinds, effectKinds } from "../../rules/spells/effects.ts";
import { isAutoRepeat, isPassive } from "../../rules/spells/traits.ts";
import { addImplied, applyPassive, known, knowsSpell, learnSpell, spellsInBook } from "./api.ts";
import { couldLearn } from "./learnable.ts";
import { savedAuras } from "./saved_auras.ts";
import { shots, startShooting } from "./shooting.ts";

interface SavedSpells {
  readonly known: readonly number[];
  readonly cooldowns: Cooldown[];
  /** Spells from CMaNGOS, which saves neither their earlier ranks nor their companions, until the content has them. */
  readonly foreign?: readonly number[];
}

const stillForeign = new Component<readonly number[]>();

export const SPELLS: PartFormat<SavedSpells> = {
  name: "spells",
  version: 2,
  shape: { known: [Number], cooldowns: [COOLDOWN_SHAPE], "foreign?": [Number] },
  upgrade: (saved) => saved as SavedSpells,
};

export function spellbook(world: World): void {
  world.parts.add({
    ...SPELLS,
    load(player: Player, saved: SavedSpells | undefined): void {
      known.set(player, new Set([...saved?.known ?? [], ...startOf(world, player).spells]));
      for (const id of saved?.foreign ?? []) addImplied(world, known.of(player), id);
      const unknown = saved?.foreign?.filter((id) => !world.content.spells.has(id));
      stillForeign.set(player, unknown?.length ? unknown : undefined);
      cooldownsOf.set(player, saved?.cooldowns);
      for (const spell of spellsInBook(world, player)) applyPassive(world, player, spell);
    },
    save: (player) => ({
      known: [...known.of(player)],
      cooldowns: runningCooldowns(world, player),
      foreign: stillForeign.find(player),
    }),
  });
  savedAuras(world);
  shots(world);
  // It takes effect by being known.
  addEffectKinds(world, { [SpellEffectType.PARRY]: () => {} });
  world.on(formChanged, (unit) => {
    if (!isPlayer(unit)) return;
    for (const spell of spellsInBook(world, unit)) if (spell.stances !== 0) applyPassive(world, unit, spell);
  });
  world.on(schoolLocked, ({ unit, school, ms }) => {
    if (!isPlayer(unit)) return;
    const locked = spellsInBook(world, unit).filter((spell) =>
      spell.school === school && spell.preventionType === Prevention.SILENCE
    );
    world.send(unit, SMSG_SPELL_COOLDOWN, {
      guid: unit.guid,
      cooldowns: locked.map(({ id }) => ({ spell: id, cooldownMs: ms })),
    });
  });
  effectKinds.of(world).set(SpellEffectType.LEARN_SPELL, (_world, { target }, _amount, { triggerSpell }) => {
    if (isPlayer(target)) learnSpell(world, target, triggerSpell);
  });
  conditionKinds.of(world).set(
    ConditionType.SPELL,
    (player, [spell, isUnknown]) => knowsSpell(player, spell) !== (isUnknown === 1),
  );

  conditionKinds.of(world).set(
    ConditionType.LEARNABLE,
    (player, [spell, recipe]) => couldLearn(world, player, spell, recipe),
  );

  world.on(entering.spells, (player) => {
    world.send(player, SMSG_INITIAL_SPELLS, {
      spells: spellsInBook(world, player).map(({ id }) => id),
      cooldowns: shownCooldowns(world, player),
    });
  });

  world.handle(CMSG_CAST_SPELL, "any", (player, { spell: id, targets }) => {
    const spell = spellsInBook(world, player).find((each) => each.id === id);
    if (!spell || isPassive(spell)) return refuseCast(world, player, id, CastFailure.NOT_KNOWN);
    const cast = castFrom(world, player, spell, targets);
    if (cast && isAutoRepeat(spell)) startShooting(world, player, cast);
    else if (cast) beginCast(world, cast);
  });
  world.handle(CMSG_CANCEL_CAST, "any", (player, { spell }) => {
    if (queuedSwing.find(player)?.spell.id === spell) dropQueuedSwing(world, player);
    else interruptCast(world, player);
  });
  world.handle(CMSG_CANCEL_CHANNELLING, "any", (player) => endChannel(world, player));
  world.handle(
    CMSG_CANCEL_AURA,
    "any",
    (player, { spell: id }) =>
      removeAuras(world, player, ({ spell }) => spell.id === id && isCancellable(spell)),
  );
}
