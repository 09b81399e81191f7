import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import css from "./AdSlot.module.css";
import { Billboard } from "./Billboard";
import { adOnBoard, markSeen, openBoard, watchBillboards } from "./billboards";
import { SHOW_SECONDS } from "./rotation";

/** Lite's billboard. It fetches no picture until it has been scrolled to. */
export default function AdSlot(): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const [inView, setInView] = useState(false);
  const [seconds, setSeconds] = useState(0);
  const ad = adOnBoard(0, seconds);

  useEffect(watchBillboards, []);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      setInView(changes.at(-1)?.isIntersecting ?? false);
    });
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (!inView || !ad) return;
    markSeen(ad.id);
    const timer = setInterval(() => {
      // An ad must not change under someone who is about to tap it.
      if (document.hidden || button.current?.matches(":hover, :focus-visible")) return;
      setSeconds((before) => before + SHOW_SECONDS);
    }, SHOW_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [inView, ad?.id, seconds]);

  return (
    <button ref={button} type="button" class={css.slot} onClick={() => openBoard(ad)}>
      {ad ? (
        <Billboard {...ad} picture={inView ? ad.picture_url : null} />
      ) : (
        <span class={css.empty}>
          <b>Your ad here</b> Put your business on the town's billboards
        </span>
      )}
    </button>
  );
}
