import { useEffect } from "react";

/** Names the browser's tab, and so its entry in the history. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    const before = document.title;
    if (title) document.title = `${title} · Warpscope`;
    return () => void (document.title = before);
  }, [title]);
}
