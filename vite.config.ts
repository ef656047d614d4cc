import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: "./",
  plugins: [react()],
  worker: { format: "es" },
  // A dependency that only the worker has would be found late, and `npm start` would then reload the page.
  optimizeDeps: { entries: ["index.html", "src/worker/engine.worker.ts"] },
  // Monaco's chunk is this large even when trimmed, which is why it loads lazily.
  build: { target: "es2023", chunkSizeWarningLimit: 4000, reportCompressedSize: false },
});
