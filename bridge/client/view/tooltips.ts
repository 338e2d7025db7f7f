/** The lines of a tooltip that a client works out for its own character: a spell's figures, and what is red. */
import type { ClientTables, Spell } from "../../../data/client/tables.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { KnownSpell } from "../../contract/spells.ts";
import type { Connection } from "../connection.ts";
import { Bytes0, type SeenObject } from "./seen_object.ts";
import { spellFacts } from "./spell_facts.ts";

type ModifierSum = BodyOf<typeof m.SMSG_SET_FLAT_SPELL_MODIFIER>;

const BITS_IN_A_WORD = 32;
const ARMOR = 4;
const JEWELLERY = 0;

export class Tooltips {
  readonly #spells = new Map<number, KnownSpell>();
  readonly #flat = new Map<string, ModifierSum>();
  readonly #percent = new Map<string, ModifierSum>();
  /** By the class of item, a bit for each subclass that we can use. */
  readonly #proficiencies = new Map<number, number>();
  #level = 0;

  constructor(
    connection: Connection,
    private readonly tables: ClientTables,
    private readonly self: SeenObject,
    onChange: () => void,
  ) {
    const note = (sums: Map<string, ModifierSum>) => (sum: ModifierSum): void => {
      sums.set(`${sum.modifier} ${sum.familyBit}`, sum);
      this.#spells.clear();
      onChange();
    };
    connection.on(m.SMSG_SET_FLAT_SPELL_MODIFIER, note(this.#flat));
    connection.on(m.SMSG_SET_PCT_SPELL_MODIFIER, note(this.#percent));
    connection.on(m.SMSG_SET_PROFICIENCY, ({ itemClass, subclassMask }) => {
      this.#proficiencies.set(itemClass, subclassMask);
      onChange();
    });
  }

  /** The same object for as long as its figures hold, which spares comparing it. */
  spell(spellId: number): KnownSpell {
    const { fields } = this.self, level = fields[UnitField.LEVEL], row = this.tables.spells.get(spellId);
    if (!row) return { spellId };
    if (level !== this.#level) this.#spells.clear();
    this.#level = level;
    const facts = this.#spells.get(spellId) ??
      spellFacts(row, { level, baseMana: fields[UnitField.BASE_MANA], modified: this.#modified.bind(this) });
    this.#spells.set(spellId, facts);
    return facts;
  }

  /** Whatever our level. */
  suitsUs(item: m.ItemDescription): boolean {
    const allows = (mask: number, byte: number): boolean =>
      mask === 0 || (mask >>> this.self.byte(UnitField.BYTES_0, byte) - 1 & 1) === 1;
    const needsNoTraining = item.class === ARMOR && item.subclass === JEWELLERY;
    const subclasses = needsNoTraining ? undefined : this.#proficiencies.get(item.class);
    return allows(item.allowedClasses, Bytes0.CLASS) && allows(item.allowedRaces, Bytes0.RACE) &&
      (subclasses === undefined || (subclasses >>> item.subclass & 1) === 1);
  }

  #modified(spell: Spell, modifier: number, value: number): number {
    const ourFamily = this.tables.classes.get(this.self.byte(UnitField.BYTES_0, Bytes0.CLASS))?.spellFamily;
    if (spell.family !== ourFamily) return value;
    const hasBit = (bit: number): boolean =>
      ((bit < BITS_IN_A_WORD ? spell.familyFlagsLow : spell.familyFlagsHigh) >>> bit % BITS_IN_A_WORD & 1) ===
        1;
    const [flat, percent] = [this.#flat, this.#percent].map((sums) =>
      [...sums.values()].filter((sum) => sum.modifier === modifier && hasBit(sum.familyBit))
        .reduce((total, { amount }) => total + amount, 0)
    );
    return (value + flat) * (1 + percent / 100);
  }
}
