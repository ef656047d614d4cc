import type { ReactNode } from "react";
import type { BlockState, DeviceFocus } from "../../debugger/state.ts";
import { type Dimensions, parseIndex, spellIndex, volumeOf } from "../../ir/coordinates.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand } from "./commands.ts";
import { focusCommand } from "./coordinates.ts";
import { debugTexts } from "./texts.ts";

/** The focused block and thread, as coordinates that can be typed over. */
export function FocusForm({ block, focus }: { readonly block: BlockState; readonly focus: DeviceFocus }): ReactNode {
  const workbench = useWorkbench();
  const { launch } = block;
  const send = (command: string): void => void debugCommand(workbench, command);
  return (
    <>
      {volumeOf(launch.grid) > 1 && (
        <IndexField
          kind="block"
          index={focus.block}
          size={launch.grid}
          // Without a thread, the debugger takes the nearest one if the focused one has exited there.
          onEnter={(index) => send(focusCommand(launch, index))}
        />
      )}
      <IndexField
        kind="thread"
        index={focus.thread}
        size={launch.block}
        onEnter={(index) => send(focusCommand(launch, focus.block, index))}
      />
    </>
  );
}

interface IndexFieldProps {
  readonly kind: "block" | "thread";
  readonly index: number;
  readonly size: Dimensions;
  readonly onEnter: (index: number) => void;
}

function IndexField({ kind, index, size, onEnter }: IndexFieldProps): ReactNode {
  const t = useTexts(debugTexts);
  const [first, last] = [0, volumeOf(size) - 1].map((each) => spellIndex(each, size));
  const help = t(kind === "block" ? "focusBlock" : "focusThread", { first, last });
  return (
    <form className="debug-form focus-field" action={(data) => onEnter(parseIndex(data.get(kind) as string, size)!)}>
      {t(kind === "block" ? "block" : "threadField")}
      <input
        name={kind}
        required
        autoComplete="off"
        enterKeyHint="go"
        style={{ width: `${last.length + 3}ch` }}
        defaultValue={spellIndex(index, size)}
        aria-label={help}
        title={help}
        onInput={({ currentTarget: field }) =>
          field.setCustomValidity(parseIndex(field.value, size) === undefined ? help : "")
        }
      />
    </form>
  );
}
