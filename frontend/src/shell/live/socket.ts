import { signal } from "@preact/signals";
import type { Pushes } from "../extend";
import { PING_SECONDS, reconnectDelayMs } from "./pace";

export const socketUp = signal(false);

const pushes = new EventTarget();
let socket: WebSocket | null = null;

/** Listen for one type of message from the server. Returns the way to stop. */
export function onPush<Type extends keyof Pushes>(
  type: Type,
  listener: (data: Pushes[Type]) => void,
): () => void {
  const unwrap = (event: Event): void => listener((event as CustomEvent).detail);
  pushes.addEventListener(type, unwrap);
  return () => pushes.removeEventListener(type, unwrap);
}

/** Send text if the socket is up, and say whether it was. */
export function sendOnSocket(text: string): boolean {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(text);
  return true;
}

function deliver({ data: text }: MessageEvent<string>): void {
  if (!text.startsWith("{")) return;
  const { type, data } = JSON.parse(text);
  pushes.dispatchEvent(new CustomEvent(type, { detail: data }));
}

/** Hold a socket open, reconnecting with backoff, until the returned function is called. */
export function keepSocketOpen(): () => void {
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const ping = setInterval(() => sendOnSocket("ping"), PING_SECONDS * 1000);

  function connect(): void {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    socket.onmessage = deliver;
    socket.onopen = () => {
      failures = 0;
      socketUp.value = true;
    };
    socket.onclose = () => {
      socketUp.value = false;
      retry = setTimeout(connect, reconnectDelayMs(failures, Math.random()));
      failures += 1;
    };
  }

  connect();
  return () => {
    clearInterval(ping);
    clearTimeout(retry);
    if (socket) socket.onclose = null;
    socket?.close();
    socketUp.value = false;
  };
}
