import type { z } from "zod";
import { type Member, runMember, type Shape } from "../contract/member.ts";
import type { Run } from "./run.ts";

/** Gives JSON, or nothing. To refuse, it throws a `Misuse`. */
export type Request = (run: Run, self: unknown, given: readonly unknown[]) => string;

/** One of the SDK's own functions. `name` is what the plugin's author knows it by. */
export function request<Args extends Shape>(
  name: string,
  args: Args,
  work: (run: Run, values: { readonly [Name in keyof Args]: z.output<Args[Name]> }, self: unknown) => unknown,
): Request {
  const member: Member<unknown> = {
    help: "",
    args,
    run: (run, self, values) => work(run as Run, values, self),
  };
  return (run, self, given) => JSON.stringify(runMember(run, name, member, self, given)) ?? "";
}
