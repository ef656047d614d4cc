import { tellHost } from "./protocol.ts";
import { startTexts } from "./texts.ts";

// A page with no origin of its own may load neither modules nor a worker. A classic script still runs, and can say so.

const root = document.getElementById("root")!;
if (origin === "null" || location.protocol === "file:") {
  const message = startTexts.english[location.protocol === "file:" ? "file" : "sandbox"];
  tellHost({ type: "error", code: "sandbox", message });
  const notice = Object.assign(document.createElement("p"), { role: "alert", textContent: message });
  Object.assign(notice.style, { margin: "0", padding: "1rem", font: "14px/1.5 system-ui, sans-serif" });
  root.replaceChildren(notice);
}
