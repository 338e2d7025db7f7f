/** Who plays in an episode: a task's seats, with all that it leaves unsaid filled in. */
import type { Role } from "../../bridge/bots/mod.ts";
import type { Side } from "../../data/client/sides.ts";
import type { Content } from "../../data/content/content.ts";
import { Team } from "../../data/content/players.ts";
import { UserError } from "../../lib/errors.ts";
import { teamOfRace } from "../../world/rules/places.ts";
import { CLASSES, RACES } from "../agent/character.ts";
import type { Assignment, SeatWish, Start } from "./task_format.ts";

export interface Seat extends Omit<Start, "companions"> {
  /** From 1. It is also the id of the seat's character. */
  readonly number: number;
  readonly name: string;
  readonly side: Side;
  readonly role?: Role;
  /** Those of one side and party begin in a group, which the first of them leads. 0 is alone. */
  readonly party: number;
}

/** What the lab's routes tell of a seat. */
export type Listed = Pick<Seat, "number" | "name" | "side" | "race" | "class" | "level" | "role" | "party">;

/** A seat's number, name, role, class or side, or `all`. */
export type SeatChoice = number | string;

const NAMES = (
  "Tess Aldous Brenna Corin Dilys Edric Fenella Garth Hesper Ivo Junia Kell Linnet Mabon Nessa Orrin Petra " +
  "Quill Rowena Sorley Thea Ulric Verity Wystan Xanthe Yorick Zillah Ansel Bryony Cuthbert Delia Emrys Flavia " +
  "Godric Honor Idris Jessamy Kenelm Lettice Merrick Nerys"
).split(" ");

/** A task without `seats` has its one character, and that one's companions. `named` overrules the task. */
export function lineupOf(
  content: Content,
  { start, seats }: Assignment,
  named?: Pick<Seat, "number" | "name">,
): Seat[] {
  const { companions, ...common } = start, side = sideOf(content, start.race);
  const emptyHanded = { side, money: 0, items: [], gear: [], dead: false };
  const wishes: readonly SeatWish[] = seats ??
    [{ race: start.race }, ...companions.map((calling) => ({ ...emptyHanded, class: calling }))];
  const given = wishes.map(({ name }, i) => i + 1 === named?.number ? named.name : name);
  const repeated = given.find((name, i) => name && given.indexOf(name) < i);
  if (repeated) throw new UserError(`Two seats are named ${repeated}.`);
  const spare = NAMES.filter((name, i) => !given.includes(name) && !(i === 0 && given[0]));
  return wishes.map((wish, i) => {
    const calling = wish.class ?? start.class;
    const race = wish.race ?? raceFor(content, calling, wish.side ?? side, seats && start.race);
    if (wish.side && wish.side !== sideOf(content, race)) {
      throw new UserError(`Seat ${i + 1} is of the ${wish.side}, and a ${race} is not.`);
    }
    const name = given[i] ?? spare.shift()!;
    return { party: 1, ...common, ...wish, number: i + 1, name, race, side: sideOf(content, race) };
  });
}

/** In the lineup's order. */
export function chooseSeats<T extends Listed>(lineup: readonly T[], choices: readonly SeatChoice[]): T[] {
  const fits = (seat: T, choice: SeatChoice): boolean =>
    ["all", String(seat.number), seat.name.toLowerCase(), seat.role, seat.class, seat.side]
      .includes(String(choice).trim().toLowerCase());
  const stray = choices.find((choice) => !lineup.some((seat) => fits(seat, choice)));
  if (stray === undefined) return lineup.filter((seat) => choices.some((choice) => fits(seat, choice)));
  throw new UserError(
    `There is no seat ${JSON.stringify(String(stray).slice(0, 40))}. The task has ${listOf(lineup)}.`,
  );
}

export function chooseSeat<T extends Listed>(lineup: readonly T[], choice: SeatChoice): T {
  const [seat, ...more] = chooseSeats(lineup, [choice]);
  if (more.length === 0) return seat;
  throw new UserError(`Several seats are ${choice}. Name one of ${listOf([seat, ...more])}.`);
}

/** Itself included, and its leader first. */
export function partyOf<T extends Listed>(lineup: readonly T[], seat: T): T[] {
  return seat.party === 0
    ? [seat]
    : lineup.filter(({ side, party }) => side === seat.side && party === seat.party);
}

export function inWords({ name, race, class: calling, role }: Listed): string {
  return `${name} (${race} ${calling}${role ? `, ${role}` : ""})`;
}

function listOf(seats: readonly Listed[]): string {
  return seats.map((seat) => `${seat.number}: ${inWords(seat)}`).join(", ");
}

function sideOf(content: Content, race: string): Side {
  return teamOfRace(content, RACES.indexOf(race) + 1) === Team.HORDE ? "horde" : "alliance";
}

function raceFor(content: Content, calling: string, side: Side, preferred?: string): string {
  const races = content.playerStarts.filter((each) => CLASSES[each.class - 1] === calling)
    .map(({ race }) => RACES[race - 1]).filter((race) => sideOf(content, race) === side);
  if (races.length === 0) throw new UserError(`No ${calling} can be of the ${side}.`);
  return races.find((race) => race === preferred) ?? races[0];
}
