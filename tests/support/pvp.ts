/** An empty valley with sixty levels, where everyone has 1,000 health and knows a few spells with round figures. */
import { AuraType, KnownSpell, SpellEffectType as E, SpellTarget } from "../../data/client/spell_codes.ts";
import type { Spell } from "../../data/client/tables.ts";
import type { Place } from "../../data/content/players.ts";
import { START, STARTER_MAP } from "../../data/starter/places.ts";
import { plainText } from "../../world/features/gm/api.ts";
import { resurrect } from "../../world/features/death/afterlife.ts";
import { setLevel } from "../../world/features/progress/levels.ts";
import { Level } from "../../lib/access.ts";
import { RaceId, UnitFlag } from "../../world/protocol/codes/units.ts";
import { UnitField } from "../../world/protocol/fields.ts";
import type { Guid } from "../../world/protocol/guid.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { aurasOn } from "../../world/rules/auras/state.ts";
import { sendTo } from "../../world/rules/motion/transit.ts";
import { restoreVitals } from "../../world/rules/vitals.ts";
import { AT_ENEMY, AT_SELF, aura, effect, spell, SURE } from "./arena.ts";
import { castOn } from "./objects.ts";
import { type PlayerOptions, type RealmOptions, startRealm } from "./realm.ts";
import { act } from "./social.ts";
import type { WireClient } from "./wire_client.ts";

/** A quarter of one's health; all of it; a heal; a blast of 10 yards; 50 honor; stealth. */
export const [JAB, SMITE, MEND, BLAST, MEDAL, HIDE] = [1, 2, 3, 4, 5, 6];
const AROUND = { targetA: SpellTarget.CASTER_AS_SOURCE, targetB: SpellTarget.ENEMIES_AT_SOURCE, radius: 10 };
const FIRE = { ...SURE, school: 2 };
const SPELLS: readonly Spell[] = [
  spell(JAB, [effect(E.SCHOOL_DAMAGE, 250, AT_ENEMY)], FIRE),
  spell(SMITE, [effect(E.SCHOOL_DAMAGE, 5000, AT_ENEMY)], FIRE),
  spell(MEND, [effect(E.HEAL, 5, { targetA: SpellTarget.FRIEND })]),
  spell(BLAST, [effect(E.SCHOOL_DAMAGE, 100, AROUND)], FIRE),
  spell(MEDAL, [effect(E.ADD_HONOR, 50, AT_SELF)]),
  spell(HIDE, [aura(AuraType.MOD_STEALTH, 5, AT_SELF)]),
  spell(KnownSpell.HONORLESS_TARGET, [aura(AuraType.NO_PVP_CREDIT, 0, AT_SELF)], { durationMs: 30_000 }),
];

interface FighterOptions extends Omit<PlayerOptions, "at"> {
  readonly level?: number;
  readonly at?: Omit<Place, "orientation">;
  readonly isFlagged?: boolean;
}

export async function startFeud({ content, settings, ...options }: RealmOptions = {}) {
  const realm = await startRealm({
    ...options,
    settings: { logoutSeconds: 0, ...settings },
    content(starter) {
      const own = {
        spells: new Map([...starter.spells, ...SPELLS.map((each) => [each.id, each] as const)]),
        creatureSpawns: starter.creatureSpawns.filter(({ map }) => map !== STARTER_MAP),
        experienceForLevel: Array(59).fill(1_000_000),
        playerStarts: starter.playerStarts.map((start) => ({
          ...start,
          place: { ...START, map: STARTER_MAP },
          spells: [...start.spells, ...SPELLS.map(({ id }) => id)],
          levels: Array(60).fill({ stats: [20, 20, 20, 20, 0], baseHealth: 980, baseMana: 980 }),
        })),
      };
      return { ...own, ...content?.({ ...starter, ...own }) };
    },
  });
  const wait = (seconds: number) => realm.clock.advance(1000 * seconds);
  async function put(client: WireClient, place: Omit<Place, "orientation">): Promise<void> {
    sendTo(realm.world, realm.playerOf(client), { orientation: 0, ...place });
    await wait(0.3);
  }
  async function join(race: number, { level = 60, at, isFlagged, ...more }: FighterOptions = {}) {
    const client = await realm.player({ race, ...more });
    setLevel(realm.world, realm.playerOf(client), level);
    restoreVitals(realm.playerOf(client), 1);
    if (at) await put(client, at);
    await (isFlagged ? act(client, m.CMSG_TOGGLE_PVP, { isOn: true }) : client.settle());
    return client;
  }
  async function reenter({ account, guid, name }: WireClient): Promise<WireClient> {
    const again = Object.assign(await realm.lobby(account), { name });
    await again.enter(guid);
    await again.settle();
    return again;
  }
  /** A GM command as the operator gives it, and its answer. */
  async function command(line: string, on?: WireClient): Promise<string> {
    const actor = { name: "operator", level: Level.CONSOLE, on: on?.name };
    const { lines } = await realm.clock.run(realm.server.command(line, actor));
    await wait(0.1);
    return lines.map(plainText).join("\n");
  }
  return {
    realm,
    wait,
    put,
    reenter,
    human: (options?: FighterOptions) => join(RaceId.HUMAN, options),
    orc: (options?: FighterOptions) => join(RaceId.ORC, options),
    async slay(killer: WireClient, victim: { guid: Guid }): Promise<void> {
      await castOn(killer, SMITE, victim.guid);
    },
    revive(client: WireClient): Promise<void> {
      resurrect(realm.world, realm.playerOf(client));
      restoreVitals(realm.playerOf(client), 1);
      return client.settle();
    },
    command,
    undertake: (client: WireClient, quest: number) => command(`quest add ${quest}`, client),
    /** The ids of the spells that lie on it. */
    auras: (client: { guid: Guid }) =>
      aurasOn.of(realm.world.entities.get(client.guid)!).filter(({ slot }) => slot !== undefined).map((
        { spell },
      ) => spell.id),
    async restart(meanwhile?: () => unknown): Promise<void> {
      await realm.stopWorld();
      await meanwhile?.();
      await realm.startWorld();
    },
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
}

/** As the viewer's client has it. */
export function looksFlagged(viewer: WireClient, { guid }: { guid: Guid } = viewer): boolean {
  return (viewer.objects.get(guid)!.words[UnitField.FLAGS] & UnitFlag.PVP) !== 0;
}

/** Takes the honor that it has been told of. */
export function credits(client: WireClient): number[] {
  return client.takeAll(m.SMSG_PVP_CREDIT).map(({ honor }) => honor);
}

/** The world states that it has been told of since it entered its zone. */
export function statesOf({ inbox }: WireClient): Record<number, number> {
  let states: Record<number, number> = {};
  for (const { message, body } of inbox) {
    const told = body as { state: number; value: number; states: { state: number; value: number }[] };
    if (message === m.SMSG_UPDATE_WORLD_STATE) states[told.state] = told.value;
    if (message === m.SMSG_INIT_WORLD_STATES) {
      states = Object.fromEntries(told.states.map(({ state, value }) => [state, value]));
    }
  }
  return states;
}
