import type { VNode } from "preact";
import { Lazy, myId } from "../shell";

const load = () => import("./Watcher");

/** A visitor has no friends or messages to follow, and downloads none of the code for them. */
export default function Overlay(): VNode | null {
  return myId.value ? <Lazy key={myId.value} load={load} props={{}} /> : null;
}
