import type { StreamListener, StreamRequest } from "../contract/routes.ts";

export interface SocketListener extends StreamListener {
  opened(): void;
}

/** Opens `/events`. The listener hears nothing until this has returned. */
export type OpenSocket = (url: string, request: StreamRequest, listener: SocketListener) => { close(): void };

export const openWebSocket: OpenSocket = (url, { token, secret, since }, listener) => {
  const address = new URL("/events", url.replace(/^http/, "ws"));
  address.search = new URLSearchParams({ token, ...(since && { since }) }).toString();
  const socket = new WebSocket(address, { headers: { authorization: `Bearer ${secret}` } });
  socket.onopen = () => listener.opened();
  socket.onmessage = ({ data }) => listener.message(data);
  socket.onclose = () => listener.closed();
  return socket;
};
