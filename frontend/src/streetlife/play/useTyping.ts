import { useEffect, useMemo, useState } from "preact/hooks";
import { isStill, LETTERS_A_SECOND, textSpeed } from "../device/settings";

const STEP_MS = 33;

/** Text that types itself out. It goes by whole letters, so a Thai mark never shows alone. */
export function useTyping(text: string) {
  const letters = useMemo(
    () => Array.from(new Intl.Segmenter().segment(text), (each) => each.segment),
    [text],
  );
  const speed = isStill() ? Infinity : LETTERS_A_SECOND[textSpeed.value];
  const [progress, setProgress] = useState({ text, count: 0 });
  const count = speed === Infinity ? Infinity : progress.text === text ? progress.count : 0;
  const isDone = count >= letters.length;

  useEffect(() => {
    if (isDone) return;
    const next = { text, count: count + (speed * STEP_MS) / 1000 };
    const timer = setTimeout(
      () => setProgress((now) => (now.count === Infinity && now.text === text ? now : next)),
      STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [text, count, isDone, speed]);

  return {
    typed: letters.slice(0, count).join(""),
    toCome: letters.slice(count).join(""),
    isDone,
    finish: () => setProgress({ text, count: Infinity }),
  };
}
