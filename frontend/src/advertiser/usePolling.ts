import { useEffect } from "preact/hooks";

/** Call `reload` every so often while the page is in view. Null stops it. */
export function usePolling(reload: () => void, seconds: number | null): void {
  useEffect(() => {
    if (seconds === null) return;
    const timer = setInterval(() => document.hidden || reload(), seconds * 1000);
    return () => clearInterval(timer);
  }, [reload, seconds]);
}
