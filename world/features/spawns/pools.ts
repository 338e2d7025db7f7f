/** Choosing which members of a pool are there. */
import type { PoolMember, SpawnPool } from "../../../data/content/spawns.ts";
import type { Random } from "../../../lib/random.ts";
import { removeFrom } from "../../kernel/grid.ts";
import { drawOne } from "../../rules/chances.ts";

/** Brings a spawn about. `onReturn` is called in its stead when it would come back. */
export type Occupy = (spawnId: number, chooseEntry: () => number, onReturn: () => void) => void;

const NONE: ReadonlySet<number> = new Set();

export class RunningPool {
  /** The members that are there, each with the entry that the pool chose for it, if it did. */
  readonly #present = new Map<PoolMember, number>();
  readonly #members: readonly PoolMember[];

  /** With `onSpent`, it is itself a member of a pool, which draws again once all of its spawns are spent. */
  constructor(
    private readonly pool: SpawnPool,
    private readonly random: Random,
    private readonly occupy: Occupy,
    private readonly mayDraw: () => boolean = () => true,
    private readonly isAtHand: (spawnId: number) => boolean = () => true,
    private readonly onSpent?: () => void,
  ) {
    this.#members = pool.mayStayEmpty
      ? pool.members.filter(({ chance }) => chance === 0 || random.chance(chance)).map(({ what }) => ({
        what,
        chance: 0,
      }))
      : pool.members;
  }

  /** The spawns in `drawnBefore` keep their places. */
  fill(drawnBefore: ReadonlySet<number> = NONE): void {
    if (!this.mayDraw()) return;
    const absent = this.#members.filter((member) =>
      !this.#present.has(member) && hasSpawn(member, this.isAtHand)
    );
    const kept = absent.filter((member) => hasSpawn(member, (id) => drawnBefore.has(id)));
    while (this.#present.size < this.pool.limit && absent.length > 0) {
      const member = kept.pop() ?? drawOne(this.random, absent) ?? this.random.pick(absent);
      removeFrom(absent, member);
      this.#bring(member, drawnBefore);
    }
  }

  #bring(member: PoolMember, drawnBefore: ReadonlySet<number>): void {
    const onReturn = (): void => {
      this.#present.delete(member);
      if (!this.onSpent) this.fill();
      else if (this.#present.size === 0) this.onSpent();
    };
    this.#present.set(member, 0);
    if (typeof member.what === "number") this.occupy(member.what, () => this.#chooseEntry(member), onReturn);
    else {new RunningPool(member.what, this.random, this.occupy, this.mayDraw, this.isAtHand, onReturn).fill(
        drawnBefore,
      );}
  }

  /** Entries that are short of their minimum come first. 0 where every entry is at its maximum. */
  #chooseEntry(member: PoolMember): number {
    const countOf = (entry: number): number =>
      [...this.#present.values()].filter((each) => each === entry).length;
    const open = this.pool.entries.filter(({ entry, count: [, most] }) =>
      most === 0 || countOf(entry) < most
    );
    const chosen = open.find(({ entry, count: [least] }) => countOf(entry) < least) ??
      drawOne(this.random, open) ?? open[0];
    this.#present.set(member, chosen?.entry ?? 0);
    return chosen?.entry ?? 0;
  }
}

function hasSpawn({ what }: PoolMember, test: (spawnId: number) => boolean): boolean {
  return typeof what === "number" ? test(what) : what.members.some((each) => hasSpawn(each, test));
}
