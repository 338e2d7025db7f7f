export interface Timer {
  cancel(): void;
}

/** Once it is gone, it must stay so. */
export interface TimerOwner {
  readonly isGone: boolean;
}

class QueuedTimer implements Timer {
  constructor(
    readonly due: number,
    readonly order: number,
    public action: (() => void) | undefined,
    public owner: TimerOwner | undefined,
  ) {}

  cancel(): void {
    this.action = this.owner = undefined;
  }

  precedes(other: QueuedTimer): boolean {
    return this.due < other.due || (this.due === other.due && this.order < other.order);
  }
}

/** So many timers are added for each that a sweep looks at, which keeps its cost small. */
const ADDITIONS_PER_LOOK = 4;

/** Actions by due time, and by order of arrival within one time. A binary heap. */
export class TimerQueue {
  readonly #heap: QueuedTimer[] = [];
  #added = 0;
  #addedAtSweep = 0;

  /** The action never runs once its owner is gone, and is let go of long before a far due time. */
  add(due: number, action: () => void, owner?: TimerOwner): Timer {
    const heap = this.#heap, timer = new QueuedTimer(due, this.#added++, action, owner);
    if (this.#added - this.#addedAtSweep > ADDITIONS_PER_LOOK * heap.length) this.#sweep();
    let at = heap.length;
    while (at > 0 && timer.precedes(heap[at - 1 >> 1])) {
      heap[at] = heap[at - 1 >> 1];
      at = at - 1 >> 1;
    }
    heap[at] = timer;
    return timer;
  }

  /** When the first action is due; infinity if there is none. */
  nextDue(): number {
    const heap = this.#heap;
    while (heap.length > 0 && (!heap[0].action || heap[0].owner?.isGone)) this.#removeFirst();
    return heap[0]?.due ?? Infinity;
  }

  /** Removes and returns the first action that is due by `time`. */
  takeDue(time: number): (() => void) | undefined {
    const due = this.nextDue();
    return due <= time && due < Infinity ? this.#removeFirst().action : undefined;
  }

  #sweep(): void {
    this.#addedAtSweep = this.#added;
    for (const timer of this.#heap) if (timer.owner?.isGone) timer.cancel();
  }

  #removeFirst(): QueuedTimer {
    const heap = this.#heap, first = heap[0], last = heap.pop()!;
    if (last === first) return first;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].precedes(heap[child])) child++;
      if (!heap[child].precedes(last)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return first;
  }
}
