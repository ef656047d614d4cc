import { useEffect, useRef, type RefObject } from "react";

const MARGIN = 16;
/** How long an element may still grow as its parts load, in milliseconds. */
const SETTLING = 1500;

/** Scrolls the lesson's text to an element whenever `cause` changes. `scrollIntoView` would move an embed's host too. */
export function useRevealed(cause: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const seen = useRef(cause);
  useEffect(() => {
    const scroller = ref.current?.closest(".lesson-scroll");
    const isNew = cause && cause !== seen.current;
    seen.current = cause;
    if (!scroller || !isNew) return undefined;
    const observer = new ResizeObserver(([{ target }]) => {
      const [inner, outer] = [target.getBoundingClientRect(), scroller.getBoundingClientRect()];
      const toTop = inner.top - MARGIN - outer.top;
      scroller.scrollBy({ top: Math.min(toTop, Math.max(0, inner.bottom + MARGIN - outer.bottom)) });
    });
    observer.observe(ref.current!);
    const timer = setTimeout(() => observer.disconnect(), SETTLING);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [cause]);
  return ref;
}
