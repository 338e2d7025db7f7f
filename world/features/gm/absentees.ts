/** Acting on characters whether or not they are in the world. */
import { Level } from "../../kernel/operators.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { type PartFormat, readPart } from "../../kernel/parts.ts";
import type { CharacterIdentity, SavedPart, SavedParts } from "../../kernel/saved.ts";
import { type AccountFacts, FIND_ACCOUNT } from "./account_errands.ts";
import { Call } from "./call.ts";
import { AMEND_CHARACTER, READ_CHARACTER } from "./errands.ts";

/** Goes on with the character's account, unless that has a higher level than the actor. */
export function withAccountOf(
  call: Call,
  { accountId, name }: CharacterIdentity,
  then: (account: AccountFacts | null) => void,
): void {
  call.ask(FIND_ACCOUNT, { id: accountId }, (account) => {
    call.mayActOnLevel(account?.level ?? Level.PLAYER, name);
    then(account);
  });
}

/** A character as it was last saved, and the changes that a command makes to it. */
export class Absentee {
  readonly changes: Record<string, SavedPart> = {};

  constructor(readonly parts: SavedParts) {}

  /** Undefined where it has never had the part. */
  read<T>(format: PartFormat<T>): T | undefined {
    return readPart(format, { ...this.parts, ...this.changes });
  }

  write<T>({ name, version }: PartFormat<T>, value: NoInfer<T>): void {
    this.changes[name] = { version, json: JSON.stringify(value) };
  }

  /** Leaves alone a part that it has never had. */
  amend<T extends object>(format: PartFormat<T>, change: Partial<NoInfer<T>>): void {
    const before = this.read(format);
    if (before) this.write(format, { ...before, ...change });
  }
}

/** An absent character is being put elsewhere, so whatever would take it back must be struck out. */
export const absenteeMoved = new GameEvent<Absentee>();

/** Each returns what to say. */
interface Ways {
  present(player: Player): string;
  absent(absentee: Absentee): string;
}

/** What is said of an absent character has been committed. */
export function actOn(call: Call, character: CharacterIdentity, ways: Ways): void {
  const wasPresent = (): boolean => {
    const player = call.world.players.get(character.id);
    if (player) call.say(ways.present(call.mayActOn(player)));
    return player !== undefined;
  };
  if (wasPresent()) return;
  withAccountOf(call, character, () =>
    call.ask(READ_CHARACTER, character, (parts) => {
      if (wasPresent()) return;
      const absentee = new Absentee(parts), report = ways.absent(absentee), { changes } = absentee;
      if (Object.keys(changes).length === 0) return call.say(report);
      call.needSaving();
      call.ask(AMEND_CHARACTER, { character, before: parts, changes }, () => call.say(report));
    }));
}
