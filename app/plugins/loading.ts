/** The test that every plugin gets. */
import { test } from "./testing.ts";

test("it loads, and lets a character enter", async (world) => {
  await world.enter();
  await world.wait(1);
});
