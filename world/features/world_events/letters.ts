/**
 * The letters that an event sends to every character as it begins or ends. How far a mailing has come is saved
 * with the letters themselves, so no restart skips a character or writes to one twice.
 */
import type { EventLetter, WorldEvent } from "../../../data/content/world_events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { MailFlag, SenderType } from "../../protocol/messages/mail.ts";
import { newItem } from "../../rules/inventory/state.ts";
import { maskAllows } from "../../rules/inventory/wearing.ts";
import { READ_CHARACTER } from "../gm/api.ts";
import { rollTableUnrated } from "../loot/api.ts";
import { post } from "../mail/api.ts";
import { hadHandedIn, hasHandedIn } from "../quests/api.ts";
import { eventsChanged, runs } from "./state.ts";

/** A run is known by its start. */
interface Correspondence {
  /** The run that has been greeted, and not yet seen off. */
  readonly open?: number;
  /** The latest runs that have been greeted, in case the calendar goes back to one. */
  readonly greeted: readonly number[];
}

interface Mailing {
  readonly id: number;
  readonly letter: EventLetter;
  /** It goes by rising character id: this is the last that has had its turn, and the last that will. */
  readonly after: number;
  readonly last: number;
}

/** By event id. */
const CORRESPONDENCE: PartFormat<Correspondence> = {
  name: "event correspondence",
  version: 1,
  shape: { "open?": Number, greeted: [Number] },
};
const MAILINGS: PartFormat<Mailing> = {
  name: "event mailing",
  version: 1,
  shape: {
    id: Number,
    letter: { isForEnd: Boolean, races: Number, quest: Number, template: Number, sender: Number },
    after: Number,
    last: Number,
  },
};

const REMEMBERED_RUNS = 32;
const CHARACTERS_PER_TICK = 25;
const RETRY_MS = 10_000;

export function eventLetters(world: World): void {
  const writers = [...world.content.worldEvents.values()].filter(({ letters }) => letters);
  world.records.of(CORRESPONDENCE);
  for (const mailing of world.records.of(MAILINGS).values()) deliver(world, mailing);
  if (writers.length === 0) return;
  // A tick later, since as the world starts the features that hold events have yet to say so.
  const reviewSoon = (): unknown =>
    world.after(0, undefined, () => writers.forEach((each) => review(world, each)));
  world.on(eventsChanged, reviewSoon);
  reviewSoon();
}

function review(world: World, { id, letters = [] }: WorldEvent): void {
  const records = world.records.of(CORRESPONDENCE), since = runs.of(world).get(id)?.since;
  const { open, greeted }: Correspondence = records.get(id) ?? { greeted: [] };
  const isNew = since !== undefined && !greeted.includes(since),
    isOver = open !== undefined && open !== since;
  if (!isNew && !isOver) return;
  records.set(
    id,
    isNew ? { open: since, greeted: [...greeted, since].slice(-REMEMBERED_RUNS) } : { greeted },
  );
  const last = world.roster.all().reduce((most, { id }) => Math.max(most, id), 0);
  for (const letter of letters.filter(({ isForEnd }) => isForEnd ? isOver : isNew)) {
    const mailing = { id: world.nextNumber("event mailing"), letter, after: 0, last };
    world.records.of(MAILINGS).set(mailing.id, mailing);
    deliver(world, mailing);
  }
}

function deliver(world: World, mailing: Mailing): void {
  const { letter, after, last } = mailing, records = world.records.of(MAILINGS);
  const waiting = world.roster.all()
    .filter(({ id, race }) => id > after && id <= last && maskAllows(letter.races, race))
    .map(({ id }) => id).sort((one, other) => other - one);

  function settle(isOwed: boolean): void {
    const id = waiting.pop()!;
    if (isOwed) write(world, id, letter);
    records.set(mailing.id, { ...mailing, after: id });
  }

  function goOn(): void {
    for (let count = 0; count < CHARACTERS_PER_TICK; count++) {
      if (waiting.length === 0) return records.delete(mailing.id);
      const character = world.roster.get(waiting.at(-1)!), player = world.players.get(waiting.at(-1)!);
      if (!character || letter.quest === 0) settle(true);
      else if (player) settle(hasHandedIn(player, letter.quest));
      else {
        return world.errands.ask(READ_CHARACTER, character, (outcome) => {
          if (outcome.ok) settle(hadHandedIn(outcome.answer, letter.quest));
          world.after(outcome.ok ? 0 : RETRY_MS, undefined, goOn);
        });
      }
    }
    world.after(0, undefined, goOn);
  }

  world.after(0, undefined, goOn);
}

function write(world: World, to: number, { template, sender }: EventLetter): void {
  const [drop] = rollTableUnrated(world, world.content.mailLoot.get(template) ?? []);
  post(world, {
    to,
    from: { type: SenderType.CREATURE, id: sender },
    subject: "",
    template,
    item: drop && newItem(world.content.items.get(drop.item)!, drop.count, drop.property),
    flags: MailFlag.HAS_BODY,
  });
}
