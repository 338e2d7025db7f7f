import { command, type Manifest, on, world } from "mangosaur";

export const manifest: Manifest = {
  name: "hello",
  description: "Greets players, and counts their visits.",
  capabilities: ["commands"],
};

on("login", ({ player }) => {
  const visits = (player.storage.get<number>("visits") ?? 0) + 1;
  player.storage.set("visits", visits);
  player.tell(`Hello, ${player.name}! This is visit number ${visits}.`);
});

command(
  "hello",
  { help: "Says how many are in the world." },
  () => `In the world now: ${world.players.length}.`,
);
