import { Lazy, myId } from "../shell";

const loadInterruptions = () => import("./Interruptions");

/** Fetches the duel screens on sign-in: a visitor never pays for them, and a challenge never waits. */
export default function Overlay() {
  return myId.value && <Lazy key={myId.value} load={loadInterruptions} props={{}} />;
}
