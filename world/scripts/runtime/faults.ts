/** Whose code is running, so that a throw is laid at that script's door and costs no player anything. */
import { Resource } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";

export interface Script {
  readonly name: string;
  /** Puts back whatever it had under way. */
  recover?(): void;
}

const NAMELESS: Script = { name: "without a name" };
const running = new Resource(() => ({ script: NAMELESS }));

/** Undefined where the action threw. */
export function runAs<T>(world: World, script: Script, action: () => T): T | undefined {
  const state = running.of(world), outer = state.script;
  state.script = script;
  try {
    return action();
  } catch (cause) {
    world.guard(undefined, () => {
      throw new Error(`Script ${script.name} failed: ${cause}`, { cause });
    });
    // In the next tick, since this may be the middle of a swing or a spell.
    world.after(0, undefined, () => script.recover?.());
  } finally {
    state.script = outer;
  }
}

/** A callback stays part of the script that handed it over, whenever it is called. */
export function owned<Values extends unknown[], T>(
  world: World,
  callback: (...values: Values) => T,
): (...values: Values) => T | undefined {
  const { script } = running.of(world);
  return (...values) => runAs(world, script, () => callback(...values));
}

/** Counts something that the running script names and the content does not have. */
export function lacks(world: World, what: string): false {
  world.countUnsupported(`script ${running.of(world).script.name}, which names the missing ${what}`);
  return false;
}

/** The same hooks, each run as part of the script with that name. */
export function guarded<Hooks extends object>(world: World, name: string, hooks: Hooks): Hooks {
  return runAs(
    world,
    { name },
    () => Object.fromEntries(Object.entries(hooks).map(([key, hook]) => [key, owned(world, hook)])),
  ) as Hooks;
}
