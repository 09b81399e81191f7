import { useState } from "preact/hooks";
import { Button, closeSheet, Mint, Modal, me } from "../shell";
import css from "./Balloon.module.css";
import { MintBalloon } from "./MintBalloon";

/** A player's first balloon holds still, and teaches them to look out for the rest. */
export default function FirstBalloon() {
  const [balloon] = useState(me.peek()?.living.balloon);
  const [isPopped, setPopped] = useState(false);
  if (!balloon) return null;
  return (
    <Modal label="Your first balloon" class={css.first} onClose={closeSheet}>
      <div class={css.sky}>
        {isPopped ? (
          <p class={css.prize} role="status">
            <Mint amount={balloon.reward} from={0} signed />
          </p>
        ) : (
          <MintBalloon balloon={balloon} onPop={() => setPopped(true)} />
        )}
      </div>
      <h2>{isPopped ? "It's in your wallet!" : "Tap the balloon"}</h2>
      <p class="muted">More float by during every hunt, and they do not wait.</p>
      <Button variant={isPopped ? "money" : "quiet"} wide onClick={closeSheet}>
        {isPopped ? "What next?" : "Later"}
      </Button>
    </Modal>
  );
}
