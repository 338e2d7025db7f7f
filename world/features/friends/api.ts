import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";

/** By character id. */
export interface Contacts {
  readonly friends: Set<number>;
  readonly ignored: Set<number>;
}

export const contactsOf = new Component<Contacts>(() => ({ friends: new Set(), ignored: new Set() }));

export function isIgnoring(hearer: Player, speaker: Player): boolean {
  return contactsOf.of(hearer).ignored.has(speaker.session.character.id);
}
