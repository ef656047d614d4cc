import { RefreshCw, Unplug } from "lucide-react";
import { Component, type ReactNode, Suspense } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "./Button.tsx";
import { EmptyState } from "./EmptyState.tsx";
import { widgetTexts } from "./texts.ts";

interface LazyPartProps {
  readonly children: ReactNode;
  /** Shown while the chunk loads. */
  readonly fallback?: ReactNode;
  /** Does the same job if the part fails. */
  readonly substitute?: ReactNode;
}

/** Keeps a chunk that is slow, or that fails, from taking the rest of the page and the user's code with it. */
export class LazyPart extends Component<LazyPartProps, { readonly error?: Error }> {
  override state: { readonly error?: Error } = {};

  static getDerivedStateFromError(error: Error): { readonly error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error) return this.props.substitute ?? <Failure error={this.state.error} />;
    return <Suspense fallback={this.props.fallback ?? <Loading />}>{this.props.children}</Suspense>;
  }
}

function Loading(): ReactNode {
  return <p className="empty-state">{useTexts(widgetTexts)("loading")}</p>;
}

function Failure({ error }: { readonly error: Error }): ReactNode {
  return (
    <EmptyState icon={Unplug} tone="error" title={useTexts(widgetTexts)("failed")}>
      <p>{error.message}</p>
      <ReloadButton />
    </EmptyState>
  );
}

export function ReloadButton(): ReactNode {
  return (
    <Button icon={RefreshCw} onClick={() => location.reload()}>
      {useTexts(widgetTexts)("reload")}
    </Button>
  );
}
