import assert from "node:assert/strict";
import * as fc from "fast-check";
import { TimerQueue } from "./timer_queue.ts";

Deno.test("timers come due by time, then by arrival, and cancelled ones never", () => {
  fc.assert(
    fc.property(
      fc.array(fc.record({ due: fc.nat(20), isCancelled: fc.boolean() }), { size: "medium" }),
      (plans) => {
        const queue = new TimerQueue(), fired = [];
        for (const plan of plans) {
          const timer = queue.add(plan.due, () => fired.push(plans.indexOf(plan)));
          if (plan.isCancelled) timer.cancel();
        }
        for (let action; (action = queue.takeDue(Infinity));) action();
        const expected = plans.filter(({ isCancelled }) => !isCancelled).toSorted((a, b) => a.due - b.due);
        assert.deepEqual(fired, expected.map((plan) => plans.indexOf(plan)));
      },
    ),
    { seed: 6 },
  );
});

Deno.test("a timer whose owner is gone never runs, and lets go of its action long before it is due", () => {
  const queue = new TimerQueue(), owner = { isGone: false }, stays = { isGone: false };
  const [, far] = [5, 1e9].map((due) => queue.add(due, () => assert.fail(), owner));
  const kept = queue.add(1e6, () => {}, stays);
  owner.isGone = true;
  assert.equal(queue.takeDue(5), undefined);
  for (let now = 6; now < 30; now++) {
    queue.add(now, () => {});
    queue.takeDue(now)();
  }
  assert.deepEqual([far.action, far.owner, typeof kept.action], [undefined, undefined, "function"]);
  assert.equal(queue.nextDue(), 1e6);
});
