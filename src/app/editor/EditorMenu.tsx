import type { editor } from "monaco-editor/editor";
import { ContextMenu } from "radix-ui";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { useTexts } from "../i18n/texts.ts";
import { editorTexts } from "./texts.ts";
import "../widgets/menu.css";

/** The name of each item's text, and Monaco's command. */
const ITEMS = [
  { undo: "undo", redo: "redo" },
  {
    cut: "editor.action.clipboardCutAction",
    copy: "editor.action.clipboardCopyAction",
    paste: "editor.action.clipboardPasteAction",
  },
  { find: "actions.find", changeAll: "editor.action.changeAll", comment: "editor.action.commentLine" },
] as const;

interface EditorMenuProps {
  readonly view: editor.IStandaloneCodeEditor | undefined;
  /** The ids of actions that have been added to the editor. They bring their own labels. */
  readonly actions?: readonly string[];
  /** The element that holds the editor. */
  readonly children: ReactNode;
}

/** In place of Monaco's own context menu, whose language is fixed when Monaco loads. The editor needs `contextmenu: false`. */
export function EditorMenu({ view, actions = [], children }: EditorMenuProps): ReactNode {
  const t = useTexts(editorTexts);
  const chosen = useRef<string>(undefined);

  // The commands work on the editor that has the focus.
  function runChosen(event: Event): void {
    event.preventDefault();
    view?.focus();
    if (chosen.current) view?.trigger("menu", chosen.current, undefined);
    chosen.current = undefined;
  }

  // Monaco keeps these keys from the browser, which would open the menu for them.
  function openAtCursor(event: KeyboardEvent): void {
    if (event.key !== "ContextMenu" && !(event.key === "F10" && event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
    const { left = 0, top = 0, height = 0 } = view?.getScrolledVisiblePosition(view.getPosition()!) ?? {};
    const { x, y } = event.currentTarget.getBoundingClientRect();
    const place = { bubbles: true, clientX: x + left, clientY: y + top + height };
    event.currentTarget.dispatchEvent(new MouseEvent("contextmenu", place));
  }

  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild onKeyDownCapture={openAtCursor}>
        {children}
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" aria-label={t("menu")} collisionPadding={8} onCloseAutoFocus={runChosen}>
          <Items view={view} actions={actions} onChoose={(command) => (chosen.current = command)} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

interface ItemsProps extends Required<Omit<EditorMenuProps, "children">> {
  readonly onChoose: (command: string) => void;
}

/** Mounted as the menu opens, so it finds the actions that the editor has then. */
function Items({ view, actions, onChoose }: ItemsProps): ReactNode {
  const t = useTexts(editorTexts);
  const groups = [
    ...ITEMS.map((group) => Object.entries(group).map(([name, id]) => ({ id, label: t(name as "cut") }))),
    actions.flatMap((id) => view?.getAction(id) ?? []),
  ];
  return groups
    .filter((items) => items.length > 0)
    .map((items) => (
      <ContextMenu.Group key={items[0].id} className="menu-group">
        {items.map(({ id, label }) => (
          <ContextMenu.Item key={id} className="menu-item" onSelect={() => onChoose(id)}>
            {label}
          </ContextMenu.Item>
        ))}
      </ContextMenu.Group>
    ));
}
