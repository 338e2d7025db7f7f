/** What a unit under command knows, and how its bar is laid out. */
import { SpellAttributeEx } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { Content } from "../../../data/content/content.ts";
import {
  EMPTY_PET_BUTTON,
  PET_BAR_BUTTONS,
  type PetButton,
  PetButtonKind,
  PetCommand,
  PetStance,
} from "../../protocol/messages/pets.ts";
import { firstRankOf, isPassive } from "../../rules/spells/traits.ts";

/** It survives JSON. */
export interface Repertoire {
  /** A `PetStance`. */
  stance: number;
  spells: { readonly id: number; isAuto: boolean }[];
  buttons: PetButton[];
}

const SPELL_BUTTONS = 4;

export function newRepertoire(): Repertoire {
  const commands = [PetCommand.ATTACK, PetCommand.FOLLOW, PetCommand.STAY];
  const stances = [PetStance.AGGRESSIVE, PetStance.DEFENSIVE, PetStance.PASSIVE];
  return {
    stance: PetStance.DEFENSIVE,
    spells: [],
    buttons: [
      ...commands.map((action) => ({ kind: PetButtonKind.COMMAND, action })),
      ...Array.from({ length: SPELL_BUTTONS }, () => EMPTY_PET_BUTTON),
      ...stances.map((action) => ({ kind: PetButtonKind.STANCE, action })),
    ],
  };
}

export function spellsIn({ spells }: Content, repertoire: Repertoire): Spell[] {
  return repertoire.spells.flatMap(({ id }) => spells.get(id) ?? []);
}

/** The rank that it knows of this spell, which may be this one. */
export function knownRankOf(content: Content, repertoire: Repertoire, spell: Spell): Spell | undefined {
  return spellsIn(content, repertoire).find((each) =>
    firstRankOf(content, each) === firstRankOf(content, spell)
  );
}

/** It takes the place of any other rank, on the bar too. */
export function teach(content: Content, repertoire: Repertoire, spell: Spell): void {
  const { spells, buttons } = repertoire;
  const earlier = knownRankOf(content, repertoire, spell)?.id;
  const isAuto = spells.find(({ id }) => id === earlier)?.isAuto ?? mayAutocast(spell);
  repertoire.spells = [...spells.filter(({ id }) => id !== earlier), { id: spell.id, isAuto }];
  if (isPassive(spell)) return;
  const position = buttons.findIndex((button) => holdsSpell(button) && button.action === (earlier ?? 0));
  if (position >= 0) buttons[position] = { kind: PetButtonKind.AUTOCAST_OFF, action: spell.id };
}

function mayAutocast(spell: Spell): boolean {
  return !isPassive(spell) && !(spell.attributesEx & SpellAttributeEx.NO_AUTOCAST);
}

export function setAutocast(content: Content, repertoire: Repertoire, id: number, isOn: boolean): void {
  const known = repertoire.spells.find((each) => each.id === id);
  const spell = content.spells.get(id);
  if (known && spell && mayAutocast(spell)) known.isAuto = isOn;
}

export function holdsSpell({ kind }: PetButton): boolean {
  return kind !== PetButtonKind.COMMAND && kind !== PetButtonKind.STANCE;
}

/** Its button as a client is shown it, which is empty for a spell that is not known. */
export function buttonFor(content: Content, repertoire: Repertoire, id: number): PetButton {
  const known = repertoire.spells.find((each) => each.id === id);
  const spell = content.spells.get(id);
  if (!known || !spell) return EMPTY_PET_BUTTON;
  if (!mayAutocast(spell)) return { kind: PetButtonKind.PLAIN_SPELL, action: id };
  return { kind: known.isAuto ? PetButtonKind.AUTOCAST_ON : PetButtonKind.AUTOCAST_OFF, action: id };
}

/** Spells come and go, but commands and stances can only change places. False where nothing was changed. */
export function rearrange(
  content: Content,
  repertoire: Repertoire,
  changes: readonly { readonly position: number; readonly button: PetButton }[],
): boolean {
  const isUnknown = (button: PetButton): boolean =>
    holdsSpell(button) && buttonFor(content, repertoire, button.action).action !== button.action;
  if (changes.some(({ position, button }) => position >= PET_BAR_BUTTONS || isUnknown(button))) return false;
  const buttons = [...repertoire.buttons];
  for (const { position, button } of changes) buttons[position] = button;
  if (fixturesOf(buttons) !== fixturesOf(repertoire.buttons)) return false;
  repertoire.buttons = buttons;
  for (const { button: { kind, action } } of changes.filter(({ button }) => holdsSpell(button))) {
    setAutocast(content, repertoire, action, kind === PetButtonKind.AUTOCAST_ON);
  }
  return true;
}

function fixturesOf(buttons: readonly PetButton[]): string {
  return buttons.filter((button) => !holdsSpell(button)).map(({ kind, action }) => `${kind} ${action}`).sort()
    .join();
}
