export interface Timer {
  cancel(): void;
}

class QueuedTimer implements Timer {
  constructor(readonly due: number, readonly order: number, public action: (() => void) | undefined) {}

  cancel(): void {
    this.action = undefined;
  }

  precedes(other: QueuedTimer): boolean {
    return this.due < other.due || (this.due === other.due && this.order < other.order);
  }
}

/** Actions by due time, and by order of arrival within one time. A binary heap. */
export class TimerQueue {
  readonly #heap: QueuedTimer[] = [];
  #added = 0;

  add(due: number, action: () => void): Timer {
    const heap = this.#heap, timer = new QueuedTimer(due, this.#added++, action);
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
    while (this.#heap.length > 0 && !this.#heap[0].action) this.#removeFirst();
    return this.#heap[0]?.due ?? Infinity;
  }

  /** Removes and returns the first action that is due by `time`. */
  takeDue(time: number): (() => void) | undefined {
    const due = this.nextDue();
    return due <= time && due < Infinity ? this.#removeFirst().action : undefined;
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
