import assert from "node:assert/strict";
import { AuraType as A, Power, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { CREATURES, FACTIONS, ITEMS, SPELLS as S } from "../../../data/starter/ids.ts";
import { distance } from "../../../lib/geometry.ts";
import { AT_ENEMY, AT_SELF, aura, effect, spell, SURE } from "../../../tests/support/arena.ts";
import { amended, countOf } from "../../../tests/support/belongings.ts";
import { startPaddock } from "../../../tests/support/pets.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { codeName } from "../../protocol/codes/names.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_ATTACKSTOP, SMSG_PARTYKILLLOG } from "../../protocol/messages/combat.ts";
import {
  CMSG_PET_ACTION,
  CMSG_PET_CANCEL_AURA,
  CMSG_PET_CAST_SPELL,
  CMSG_PET_SET_ACTION,
  CMSG_PET_SPELL_AUTOCAST,
  CMSG_PET_STOP_ATTACK,
  EMPTY_PET_BUTTON,
  PetButtonKind,
  PetCommand,
  PetStance,
  SMSG_PET_ACTION_FEEDBACK,
  SMSG_PET_CAST_FAILED,
  SMSG_PET_MODE,
} from "../../protocol/messages/pets.ts";
import {
  CMSG_CANCEL_AURA,
  SMSG_SPELL_GO,
  SMSG_SPELLNONMELEEDAMAGELOG,
  TargetFlag,
} from "../../protocol/messages/spells.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { victimOf } from "../../rules/combat/auto_attack.ts";
import { addThreat, isInCombat } from "../../rules/combat/threat.ts";
import { minionsOf, roleOf } from "../../rules/ownership.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { healthOf, maxHealthOf, powerOf, setPower } from "../../rules/vitals.ts";
import { conductOf, setFaction, Temper } from "../creatures/api.ts";

const { COMMAND, STANCE, AUTOCAST_OFF } = PetButtonKind;
const castsBy = ({ client, pet }) =>
  client.takeAll(SMSG_SPELL_GO).filter(({ caster }) => caster === pet.guid).map(({ spell }) => spell);

Deno.test("a pet attacks on command, casts by itself, kills for its owner, and comes back", async () => {
  await using p = await startPaddock();
  await p.tame();
  const feedback = async (
    target,
  ) => (await p.press(COMMAND, PetCommand.ATTACK, target),
    p.client.takeAll(SMSG_PET_ACTION_FEEDBACK)[0]?.reason);
  assert.deepEqual([await feedback(0n), await feedback(p.wild(4).guid), await feedback(p.wild(3).guid)], [
    2,
    3,
    undefined,
  ]);
  await p.wait(5);
  assert(isInCombat(p.player));
  assert.equal(victimOf(p.wild(3)), p.pet);
  assert.equal((await p.client.expect(SMSG_PARTYKILLLOG)).killer, p.client.guid);
  assert.deepEqual(new Set(castsBy(p)), new Set([S.nip, S.hackles]));
  await p.wait(5);
  assert(distance(p.seen.position, p.player) < 5 && !isInCombat(p.player));
});

Deno.test("a passive pet looks on, a defensive one defends, and an aggressive one picks fights", async () => {
  await using p = await startPaddock();
  await p.tame();
  await p.press(STANCE, PetStance.PASSIVE);
  assert.equal((await p.client.expect(SMSG_PET_MODE)).stance, 0);
  addThreat(p.realm.world, p.wild(2), p.player, 1);
  await p.wait(3);
  assert.equal(victimOf(p.pet), undefined);
  await p.press(STANCE, PetStance.DEFENSIVE);
  await p.wait(1);
  assert.equal(victimOf(p.pet), p.wild(2));
  p.client.send(CMSG_PET_STOP_ATTACK, { pet: p.pet.guid });
  await p.client.expect(SMSG_ATTACKSTOP, ({ attacker }) => attacker === p.pet.guid);
  await p.kill(p.wild(2));

  setFaction(p.wild(3), FACTIONS.hostile);
  conductOf(p.wild(3)).temper = Temper.PASSIVE;
  await p.client.runTo(ahead(12));
  await p.wait(2);
  assert.equal(victimOf(p.pet), undefined);
  await p.press(STANCE, PetStance.AGGRESSIVE);
  await p.wait(1);
  assert.equal(victimOf(p.pet), p.wild(3));
});

Deno.test("a pet stays and follows for its owner, and for nobody else", async () => {
  await using p = await startPaddock();
  await p.tame();
  await p.press(COMMAND, PetCommand.STAY);
  await p.client.runTo(ahead(-30));
  conductOf(p.wild(3)).rooted = "always";
  addThreat(p.realm.world, p.wild(3), p.player, 1);
  (await p.realm.player()).send(CMSG_PET_ACTION, {
    pet: p.pet.guid,
    button: { kind: COMMAND, action: PetCommand.FOLLOW },
    target: 0n,
  });
  await p.wait(6);
  assert(distance(p.seen.position, ahead(0)) < 5);
  await p.kill(p.wild(3));
  await p.press(COMMAND, PetCommand.FOLLOW);
  await p.wait(6);
  assert(distance(p.pet, p.player) < 5);
});

Deno.test("an ordered spell waits until the pet is in range, takes focus, and is refused with a reason", async () => {
  await using p = await startPaddock();
  await p.tame();
  const pet = p.pet.guid, unit = p.wild(3).guid;
  for (const spell of [S.nip, S.hackles]) p.client.send(CMSG_PET_SPELL_AUTOCAST, { pet, spell, isOn: false });
  const refusal = async (spell) => {
    const { reason } = await p.client.ask(CMSG_PET_CAST_SPELL, {
      pet,
      spell,
      targets: { flags: TargetFlag.UNIT, unit },
    }, SMSG_PET_CAST_FAILED);
    return codeName(CastFailure, reason);
  };
  await p.press(AUTOCAST_OFF, S.nip, unit);
  assert.deepEqual(castsBy(p), []);
  await p.client.expect(SMSG_SPELL_GO, ({ spell }) => spell === S.nip);
  assert.equal(powerOf(p.pet, Power.FOCUS), 65);
  assert.deepEqual([await refusal(S.nip), await refusal(S.hotMemo)], ["NOT_READY", "NOT_KNOWN"]);
  await p.wait(1.6);
  setPower(p.pet, Power.FOCUS, 0);
  assert.equal(await refusal(S.hackles), "NO_POWER");
});

Deno.test("buttons change places, but no command is lost and no unknown spell is gained", async () => {
  await using p = await startPaddock();
  await p.tame();
  const { buttons } = await p.bar();
  const set = (...changes) =>
    p.client.send(CMSG_PET_SET_ACTION, {
      pet: p.pet.guid,
      changes: changes.map(([position, button]) => ({ position, button })),
    });
  set([0, EMPTY_PET_BUTTON]);
  set([5, { kind: AUTOCAST_OFF, action: S.hotMemo }]);
  set([10, buttons[3]]);
  set([5, buttons[0]]);
  set([0, buttons[3]], [3, buttons[0]]);
  set([4, { kind: AUTOCAST_OFF, action: S.hackles }]);
  await p.client.settle();
  assert.deepEqual(
    (await p.bar()).buttons,
    buttons.with(0, buttons[3]).with(3, buttons[0]).with(4, { kind: AUTOCAST_OFF, action: S.hackles }),
  );
});

Deno.test("a demon has its master's level and a name that it keeps, and fights from afar", async () => {
  await using p = await startPaddock(ClassId.WARLOCK);
  await p.cast(S.engageClerk);
  const name = await p.name();
  assert.match(name, /^(Blot|Quib|Smudg|Dock)(wick|et|ins|ory)$/);
  assert.deepEqual([UnitField.LEVEL, UnitField.HEALTH, UnitField.POWER].map((i) => p.seen.words[i]), [
    10,
    125,
    160,
  ]);
  await p.press(COMMAND, PetCommand.ATTACK, p.wild(3).guid);
  await p.client.expect(SMSG_SPELLNONMELEEDAMAGELOG, ({ spell }) => spell === S.hotMemo);
  assert(distance(p.pet, p.player) < 5);
  await p.press(COMMAND, PetCommand.DISMISS);
  assert.equal(p.seen, undefined);
  await p.kill(p.wild(3));
  await p.restart();
  assert.equal(p.seen, undefined);
  await p.cast(S.engageClerk);
  await p.kill(p.pet);
  await p.cast(S.engageClerk);
  assert.deepEqual([await p.name(), p.seen.words[UnitField.HEALTH], minionsOf(p.player).length], [
    name,
    125,
    1,
  ]);
});

Deno.test("a demon gives its reagent back when its master dies, and not when it is dismissed", async () => {
  await using p = await startPaddock(ClassId.WARLOCK, [], ({ spells }) => ({
    spells: amended(spells, S.engageClerk, { reagents: [{ item: ITEMS.offcuts, count: 1 }] }),
  }));
  await p.cast(S.engageClerk);
  await p.press(COMMAND, PetCommand.DISMISS);
  await p.cast(S.engageClerk);
  assert.equal(countOf(p.client, ITEMS.offcuts), 3);
  await p.kill(p.player);
  assert.equal(countOf(p.client, ITEMS.offcuts), 4);
});

Deno.test("Soul Link has the demon take a share, talents reach it, and a sacrifice leaves its gift", async () => {
  const [LINK, LINKED, TALENT, BOON, SACRIFICE, GIFT, BLOW, IMP] = [19028, 25228, 1, 2, 18788, 18789, 3, 416];
  const shared = (type, amount) =>
    effect(E.APPLY_AREA_AURA_PET, amount, { ...AT_SELF, aura: type, miscValue: 127, radius: 100 });
  await using p = await startPaddock(ClassId.WARLOCK, [
    spell(LINK, [effect(E.DUMMY, 0, { targetA: 5 })]),
    spell(LINKED, [shared(A.DUMMY, 3), shared(A.SPLIT_DAMAGE_PCT, 30)], { durationMs: -1 }),
    spell(TALENT, [aura(A.DUMMY, 0, AT_SELF)]),
    spell(BOON, [aura(A.MOD_RESISTANCE, 50, { ...AT_SELF, miscValue: 1 })]),
    spell(SACRIFICE, [effect(E.INSTAKILL, 0, { targetA: 5 })]),
    spell(GIFT, [aura(A.DUMMY, 0, AT_SELF)]),
    spell(BLOW, [effect(E.SCHOOL_DAMAGE, 100, AT_ENEMY)], { ...SURE, school: 1 }),
  ], ({ creatures, spells, petLevels }) => ({
    creatures: new Map(creatures).set(IMP, { ...creatures.get(CREATURES.pitClerk)!, entry: IMP }),
    petLevels: new Map(petLevels).set(IMP, petLevels.get(CREATURES.pitClerk)!),
    spells: amended(spells, S.engageClerk, {
      effects: [{ ...spells.get(S.engageClerk)!.effects[0], miscValue: IMP }],
    }),
    petAuras: new Map([[LINK, [{ pet: 0, aura: LINKED }]], [TALENT, [{ pet: IMP, aura: BOON }]]]),
    spellRules: new Map([[LINKED, { scriptName: "spell_soul_link" }], [SACRIFICE, {
      scriptName: "spell_demonic_sacrifice",
    }]]),
  }));
  const aurasOf = (unit) =>
    aurasOn.of(unit).map(({ spell }) => spell.id).filter((id) => id === LINKED || id === GIFT);
  await p.cast(S.engageClerk);
  await p.cast(TALENT);
  assert.equal(p.seen.words[UnitField.RESISTANCES], 150);
  p.client.send(CMSG_CANCEL_AURA, { spell: TALENT });
  await p.cast(LINK);
  assert.equal(p.seen.words[UnitField.RESISTANCES], 100);
  triggerSpell(p.realm.world, BLOW, { caster: p.wild(3), target: p.player });
  assert.deepEqual([p.pet, p.player].map((unit) => maxHealthOf(unit) - healthOf(unit)), [30, 70]);
  p.client.send(CMSG_PET_CANCEL_AURA, { pet: p.pet.guid, spell: LINKED });
  await p.wait(1);
  assert.deepEqual(aurasOf(p.player), []);
  await p.cast(LINK);
  await p.cast(SACRIFICE);
  assert.deepEqual([aurasOf(p.player), p.seen.words[UnitField.HEALTH]], [[GIFT], 0]);
});

Deno.test("the channel of Tame Beast ends in a pet", async () => {
  await using p = await startPaddock(ClassId.HUNTER, [
    spell(1515, [aura(A.PERIODIC_TRIGGER_SPELL, 0, { ...AT_ENEMY, periodMs: 20_000, triggerSpell: 13535 })], {
      ...SURE,
      attributesEx: 0x4,
      durationMs: 20_000,
    }),
    spell(13535, [effect(E.DUMMY, 0, AT_SELF)]),
    spell(13481, [effect(E.TAMECREATURE)], SURE),
  ], () => ({
    spellRules: new Map([[1515, { scriptName: "spell_tame_beast_channel" }], [13535, {
      scriptName: "spell_tame_beast_dummy",
    }]]),
  }));
  await p.cast(1515, p.wild());
  await p.wait(20);
  assert.deepEqual([await p.name(), isInCombat(p.player), p.client.field(UnitField.CHANNEL_SPELL)], [
    "Boar",
    false,
    0,
  ]);
});

Deno.test("a creature's pet is its guardian, and it has one", async () => {
  await using p = await startPaddock();
  for (const _ of [1, 2]) triggerSpell(p.realm.world, S.engageClerk, { caster: p.wild(), target: p.wild() });
  assert.deepEqual(minionsOf(p.wild()).map(roleOf), ["guardian"]);
});
