import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { Errand } from "../../kernel/errands.ts";
import type { Actor, CommandResult } from "../../kernel/operators.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";

class Refusal extends Error {}

/** A chat box scrolls back little further. */
export const MAX_LISTED = 100;

/** Ends a command with a message. Check before changing anything. */
export function refuse(message: string): never {
  throw new Refusal(message);
}

/** One run of a command: who gave it, on whom, and what it has to say. */
export class Call {
  /** The names of the characters that it has acted on, for the audit. */
  readonly targets = new Set<string>();
  readonly #lines: string[] = [];
  #errandsOut = 0;
  #isOk = true;

  constructor(
    readonly world: World,
    readonly actor: Actor,
    /** Who typed it in chat. Undefined for the admin. */
    readonly speaker: Player | undefined,
    private readonly onEnd: (result: CommandResult) => void,
  ) {}

  /** What players who are affected are told. */
  get authorName(): string {
    return this.speaker?.session.character.name ?? "The operator";
  }

  /** Whether `body` has an answer. */
  get hasBody(): boolean {
    return this.speaker !== undefined || this.actor.on !== undefined;
  }

  /** The speaker, or the character that the admin acts on. */
  get body(): Player {
    const body = this.speaker ?? this.online(this.#actedOn());
    if (body.isGone || body.session.isBetweenMaps) {
      refuse(`${body.session.character.name} is on a loading screen.`);
    }
    return this.mayActOn(body);
  }

  /** What the body has selected. */
  get selection(): Unit | undefined {
    const { body } = this;
    return this.world.findUnitInSight(body, body.fields.guid(UnitField.TARGET));
  }

  /** Whom a command with no name is for: the selected player, or the speaker if nothing is selected. */
  get impliedCharacter(): CharacterIdentity {
    if (!this.speaker) return this.#actedOn();
    const unit = this.selection ?? this.speaker;
    return isPlayer(unit) ? unit.session.character : refuse("Select a player, or nothing to mean yourself.");
  }

  characterNamed(name: string): CharacterIdentity {
    return this.world.roster.named(name.normalize("NFC")) ??
      refuse(`There is no character named ${echo(name)}.`);
  }

  online({ id, name }: CharacterIdentity): Player {
    return this.world.players.get(id) ?? refuse(`${name} is not in the world.`);
  }

  /** Refuses a player of a higher level than the actor's. */
  mayActOn<T extends Unit>(unit: T): T {
    if (isPlayer(unit) && unit !== this.speaker) {
      this.mayActOnLevel(unit.session.account.level, unit.session.character.name);
    }
    return unit;
  }

  mayActOnLevel(level: number, name: string): void {
    if (level > this.actor.level) refuse(`${name} has a higher level of access than you.`);
    this.targets.add(name);
  }

  /** For what must not be promised while commits fail. */
  needSaving(): void {
    if (!this.world.saving.isWorking) refuse("The database is away, so nothing can be saved for now.");
  }

  say(...texts: readonly string[]): void {
    this.#lines.push(...texts.flatMap((text) => text.split(/\r?\n/)));
  }

  list<T>(rows: readonly T[], ifNone: string, lineOf: (row: T) => string, limit: number = MAX_LISTED): void {
    if (rows.length === 0) this.say(ifNone);
    for (const row of rows.slice(0, limit)) this.say(lineOf(row));
    if (rows.length > limit) this.say(`And ${rows.length - limit} more.`);
  }

  /** The command goes on in `then`, or ends with the cause of the errand's failure. */
  ask<Request, Answer>(
    errand: Errand<Request, Answer>,
    request: NoInfer<Request>,
    then: (answer: Answer) => void,
  ): void {
    this.#errandsOut++;
    this.world.errands.ask(errand, request, (outcome) => {
      this.#errandsOut--;
      this.step(() => outcome.ok ? then(outcome.answer) : refuse(outcome.cause));
    });
  }

  /** Runs a part of the command, which ends with it unless an errand is out. */
  step(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#isOk = false;
      this.say(
        error instanceof Refusal ? error.message : "The command met a fault, which the server has logged.",
      );
      if (!(error instanceof Refusal)) throw error;
    } finally {
      if (this.#errandsOut === 0) this.onEnd({ ok: this.#isOk, lines: this.#lines });
    }
  }

  #actedOn(): CharacterIdentity {
    return this.characterNamed(this.actor.on ?? refuse('This needs a character: add "on NAME".'));
  }
}

const MAX_ECHO_LENGTH = 60;

/** What was typed, in quotes, and safe to repeat in chat. */
export function echo(typed: string): string {
  return `"${typed.replace(/[|\p{Cc}]/gu, "").slice(0, MAX_ECHO_LENGTH)}"`;
}
