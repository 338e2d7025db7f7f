import { type AdminCommands, table } from "../command.ts";
import { Contexts } from "../contexts.ts";

export const contextCommands: AdminCommands = (parent, act) => {
  const context = parent.command("context").description("List and forget what --context has remembered.");

  context.command("list")
    .description("List each context's hosts.")
    .action(act(({ setup }) => {
      const result = [...new Contexts(setup.stateDir).all()].map(([name, { secret, ...context }]) => (
        { name, ...context, hasSecret: secret !== undefined }
      ));
      const rows = result.flatMap(({ name, ssh, authPort, realms }) => [
        [name, `auth, port ${authPort}`, ssh],
        ...Object.entries(realms).map(([id, host]) => [name, `realm ${id}`, host]),
      ]);
      const none = "There is no context. To make one, give a command with --context NAME --ssh HOST.";
      return Promise.resolve({ result, text: table(["CONTEXT", "FOR", "HOST"], rows, none) });
    }));

  context.command("remove")
    .description("Forget a context, with its secret.")
    .argument("<name>")
    .action(act(({ setup }, name: string) => {
      const contexts = new Contexts(setup.stateDir);
      contexts.named(name);
      contexts.set(name, undefined);
      return Promise.resolve({ result: { context: name }, text: `Forgot the context ${name}.` });
    }));
};
