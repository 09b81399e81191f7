import { useLayoutEffect } from "preact/hooks";

/**
 * Keys by position, so that they work on a Thai layout too. `digit` is set for 1 to 9.
 * The listener says whether it used the key.
 */
export function useKeys(listener: (code: string, digit?: number) => boolean): void {
  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.defaultPrevented) return;
      const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
      if (listener(event.code, digit ? Number(digit) : undefined)) event.preventDefault();
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}
