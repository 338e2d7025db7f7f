/** What recipes teach their users, and the scrolls that teach recipes. `features/items` does the making. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { castConsidered, spellLanded } from "../../rules/spells/state.ts";
import { abilitiesOf } from "../skills/api.ts";
import { knowsSpell } from "../spellbook/api.ts";
import { chanceToLearn, practise } from "./odds.ts";

const E = SpellEffectType;
const CRAFTS: readonly number[] = [E.CREATE_ITEM, E.ENCHANT_ITEM];

export function crafting(world: World): void {
  world.on(spellLanded, ({ spell, caster, item }) => {
    if (!isPlayer(caster) || item) return;
    if (spell.effects.some(({ type }) => CRAFTS.includes(type))) practiseRecipe(world, caster, spell);
  });
  world.on(castConsidered, (asked) => {
    const { player, cast: { spell, item, target } } = asked;
    if (item && target === player && teachesNothingNew(player, spell)) {
      asked.failure ??= CastFailure.SPELL_LEARNED;
    }
  });
}

export function practiseRecipe(world: World, player: Player, spell: Spell): void {
  const [ability] = abilitiesOf(world, spell.id);
  if (!ability?.greyAt) return;
  const { skill, yellowAt: yellow, greyAt: grey } = ability, green = Math.floor((yellow + grey) / 2);
  practise(world, player, skill, (value) => chanceToLearn(value, { yellow, green, grey }));
}

function teachesNothingNew(player: Player, { effects }: Spell): boolean {
  return effects.length > 0 &&
    effects.every(({ type, triggerSpell }) => type === E.LEARN_SPELL && knowsSpell(player, triggerSpell));
}
