export interface Timer {
  cancel(): void;
}

/** Once it is gone, it must stay so. */
export interface TimerOwner {
  readonly isGone: boolean;
}

class QueuedTimer implements Timer {
  /** The next that was added for the same time. */
  next: QueuedTimer | undefined = undefined;

  constructor(public action: (() => void) | undefined, public owner: TimerOwner | undefined) {}

  cancel(): void {
    this.action = this.owner = undefined;
  }
}

/** The timers that are due at one time. */
interface Line {
  first: QueuedTimer;
  last: QueuedTimer;
}

/** So many timers are added for each that a sweep looks at, which keeps its cost small. */
const ADDITIONS_PER_LOOK = 4;

/** Actions by due time, and by order of arrival within one time. Most share their time, so only times are sorted. */
export class TimerQueue {
  readonly #lines = new Map<number, Line>();
  /** A binary heap of the lines' times. */
  readonly #times: number[] = [];
  #size = 0;
  #addedSinceSweep = 0;

  /** The action never runs once its owner is gone, and is let go of long before a far due time. */
  add(due: number, action: () => void, owner?: TimerOwner): Timer {
    if (++this.#addedSinceSweep > ADDITIONS_PER_LOOK * this.#size) this.#sweep();
    this.#size++;
    const timer = new QueuedTimer(action, owner), line = this.#lines.get(due);
    if (line) line.last = line.last.next = timer;
    else {
      this.#lines.set(due, { first: timer, last: timer });
      pushOnHeap(this.#times, due);
    }
    return timer;
  }

  /** When the first action is due; infinity if there is none. */
  nextDue(): number {
    while (this.#size > 0) {
      const due = this.#times[0], { action, owner } = this.#lines.get(due)!.first;
      if (action && !owner?.isGone) return due;
      this.#removeFirst();
    }
    return Infinity;
  }

  /** Removes and returns the first action that is due by `time`. */
  takeDue(time: number): (() => void) | undefined {
    const due = this.nextDue();
    return due <= time && due < Infinity ? this.#removeFirst().action : undefined;
  }

  #sweep(): void {
    this.#addedSinceSweep = 0;
    for (const { first } of this.#lines.values()) {
      for (let timer: QueuedTimer | undefined = first; timer; timer = timer.next) {
        if (timer.owner?.isGone) timer.cancel();
      }
    }
  }

  #removeFirst(): QueuedTimer {
    const due = this.#times[0], line = this.#lines.get(due)!, { first } = line;
    this.#size--;
    if (first.next) line.first = first.next;
    else {
      this.#lines.delete(due);
      dropLeastOfHeap(this.#times);
    }
    first.next = undefined; // whoever still holds it must not keep the rest alive
    return first;
  }
}

function pushOnHeap(heap: number[], value: number): void {
  let at = heap.length;
  for (; at > 0 && value < heap[at - 1 >> 1]; at = at - 1 >> 1) heap[at] = heap[at - 1 >> 1];
  heap[at] = value;
}

function dropLeastOfHeap(heap: number[]): void {
  const last = heap.pop()!;
  if (heap.length === 0) return;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (heap[child] >= last) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
}
