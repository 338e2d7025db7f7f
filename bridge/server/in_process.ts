/** Lets an SDK reach a bridge of its own process, with no port between them. */
import type { StreamListener, StreamRequest } from "../contract/routes.ts";
import type { Bridge } from "./bridge.ts";

/** Nothing is sent there. */
export const IN_PROCESS_URL = "http://bridge.invalid";

type Listener = StreamListener & { opened(): void };

export function socketTo(
  bridge: Bridge,
): (url: string, request: StreamRequest, listener: Listener) => { close(): void } {
  return (_url, request, listener) => {
    const stream = bridge.openStream(request, listener);
    queueMicrotask(() => stream.ok ? listener.opened() : listener.closed());
    return stream.ok ? stream : { close: () => {} };
  };
}
