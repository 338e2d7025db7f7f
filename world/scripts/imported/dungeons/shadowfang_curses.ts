/** Two curses of Shadowfang Keep's ghosts, whose data has no tick. */
import type { World } from "../../../kernel/world.ts";
import { type Aura, aurasOn } from "../../../rules/auras/state.ts";
import type { SpellScript } from "../../../rules/spells/scripts.ts";
import { guarded, owned } from "../../api.ts";
import { amountOf, bindByName, bindWhere, castOnSelf, withId } from "../../spells/kit.ts";

/** Each lowers one weapon skill, defence or a school's power. */
const FORSAKEN_SKILLS = [
  7038,
  7039,
  7040,
  7041,
  7042,
  7043,
  7044,
  7045,
  7046,
  7047,
  7048,
  7049,
  7050,
  7051,
  7053,
];
const HAUNTING_SPIRITS = 7057;

export function shadowfangCurses(world: World): void {
  const nowAndThen = (
    name: string,
    everyMs: number,
    percent: number,
    spellFor: (aura: Aura) => number,
  ): SpellScript =>
    guarded<SpellScript>(world, name, {
      onApply(aura): void {
        const tick = owned(world, (): void => {
          if (!aurasOn.of(aura.bearer).includes(aura)) ticks.cancel();
          else if (world.random.chance(percent)) castOnSelf(world, aura.bearer, spellFor(aura));
        });
        const ticks = world.every(everyMs, aura.bearer, tick);
      },
    });
  bindByName(world, {
    spell_forsaken_skill: nowAndThen(
      "spell_forsaken_skill",
      1000,
      1,
      () => world.random.pick(FORSAKEN_SKILLS),
    ),
  });
  // Its amount is the spell that summons a spirit.
  bindWhere(world, withId(HAUNTING_SPIRITS), nowAndThen("haunting spirits", 30_000, 33, amountOf));
}
