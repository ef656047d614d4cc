import type { ReactNode } from "react";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { ROUTES } from "./routes.ts";
import { TopBar } from "./TopBar.tsx";
import "./shell.css";

export function App(): ReactNode {
  const query = new URLSearchParams(location.search);
  const route = ROUTES.find(({ matches }) => matches(query))!;
  return (
    <div className="app">
      <TopBar current={route} />
      <main className="app-page">
        <LazyPart>
          <route.Page />
        </LazyPart>
      </main>
    </div>
  );
}
