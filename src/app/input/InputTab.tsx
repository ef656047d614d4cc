import { type ReactNode, useId } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { inputTexts } from "./texts.ts";
import "./input.css";

interface FieldProps {
  readonly name: "args" | "stdin" | "seed";
  readonly control: (attributes: { id: string; "aria-describedby": string; spellCheck: false }) => ReactNode;
}

function Field({ name, control }: FieldProps): ReactNode {
  const t = useTexts(inputTexts);
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{t(name)}</label>
      <p id={`${id}-help`}>
        <Prose text={t(`${name}Help`)} />
      </p>
      {control({ id, "aria-describedby": `${id}-help`, spellCheck: false })}
    </div>
  );
}

export function InputTab(): ReactNode {
  const { store } = useWorkbench();
  const args = useWorkbenchState((state) => state.args);
  const stdin = useWorkbenchState((state) => state.stdin);
  const seed = useWorkbenchState((state) => state.seed);
  return (
    <div className="input-tab">
      <Field
        name="args"
        control={(common) => (
          <input {...common} value={args} onChange={({ target }) => store.setState({ args: target.value })} />
        )}
      />
      <Field
        name="stdin"
        control={(common) => (
          <textarea
            {...common}
            rows={7}
            value={stdin}
            onChange={({ target }) => store.setState({ stdin: target.value })}
          />
        )}
      />
      <Field
        name="seed"
        control={(common) => (
          <input
            {...common}
            type="number"
            min={0}
            value={seed}
            onChange={({ target }) => store.setState({ seed: Math.max(0, Math.floor(target.valueAsNumber) || 0) })}
          />
        )}
      />
    </div>
  );
}
