/** Ctrl-C, or the system's request to stop. Where there are no signals, processes stop by their stdin. */
export function onStopSignal(stop: () => void): void {
  Deno.addSignalListener("SIGINT", stop);
  Deno.addSignalListener(Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM", stop);
}

const PARENT_CHECK_MS = 1000;

/** Aborts when a launcher should stop: on a signal, or once the `deno task` that started it was killed. */
export function launcherStop(): AbortSignal {
  const controller = new AbortController(), parent = Deno.ppid;
  onStopSignal(() => controller.abort());
  if (Deno.env.has("INIT_CWD")) {
    Deno.unrefTimer(setInterval(() => Deno.ppid !== parent && controller.abort(), PARENT_CHECK_MS));
  }
  return controller.signal;
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener("abort", () => resolve(), { once: true });
  });
}
