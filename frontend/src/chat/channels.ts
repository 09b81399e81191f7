/** The three kinds of room behind one interface. */
import { api, onPush } from "../shell";
import type { Destination, Draft, Message } from "./types";

export interface Channel {
  read: () => Promise<{ messages: Message[] }>;
  send: (body: Draft) => Promise<Message>;
  /** Hear of new messages. A channel without this is polled. */
  listen?: (hear: (message: Message) => void) => () => void;
}

export function channelTo(destination: Destination): Channel {
  if (destination === "city") {
    return {
      read: () => api.getPublic("/api/public/chat"),
      send: (body) => api.post("/api/chat/city", { body }),
    };
  }
  if (destination === "place") {
    return {
      read: () => api.get("/api/chat/place"),
      send: (body) => api.post("/api/chat/place", { body }),
      listen: (hear) => onPush("place_message", hear),
    };
  }
  const params = { path: { id: destination.id } };
  return {
    read: () => api.get("/api/chat/private/{id}", { params }),
    send: (body) => api.post("/api/chat/private/{id}", { params, body }),
    listen: (hear) =>
      onPush("private_message", ({ other, message }) => {
        if (other.id === destination.id) hear(message);
      }),
  };
}
