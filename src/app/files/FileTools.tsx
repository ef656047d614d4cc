import { Ellipsis, Plus, Undo2, X } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { useStore } from "zustand";
import { baseName } from "../../project/paths.ts";
import { bytesOf } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { download } from "../widgets/download.ts";
import { MenuGroup, MenuItem } from "../widgets/Menu.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { widgetTexts } from "../widgets/texts.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { deleteFile, noticeOf } from "./file-actions.ts";
import { NameForm } from "./NameForm.tsx";
import { fileTexts } from "./texts.ts";
import "../input/input.css";
import "./file-tools.css";

type Task = "newFile" | "renameFile";

/** The end of the strip of tabs, where files are added, renamed and deleted, and the build is changed. */
export default function FileTools(): ReactNode {
  const t = useTexts(fileTexts);
  const workbench = useWorkbench();
  const path = useWorkbenchState((state) => state.openFile);
  const isOnly = useWorkbenchState(({ project }) => Object.keys(project.files).length === 1);
  const [task, setTask] = useState<Task>();
  const menuButton = useRef<HTMLButtonElement>(null);
  const created = useRef(false);
  const close = (): void => setTask(undefined);

  /** One types in a new file next. */
  function passFocusOn(event: Event): void {
    event.preventDefault();
    const editor = menuButton.current?.closest(".pane")?.querySelector<HTMLElement>(EDITOR_FIELD);
    ((created.current && editor) || menuButton.current)?.focus();
    created.current = false;
  }

  function save(): void {
    download(baseName(path), bytesOf(workbench.store.getState().project.files[path]).slice());
  }

  return (
    <>
      <IconButton icon={Plus} label={t("newFile")} onClick={() => setTask("newFile")} />
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger asChild>
          <IconButton ref={menuButton} icon={Ellipsis} label={t("menu")} />
        </DropdownMenu.Trigger>
        <DropdownMenu.Content
          className="menu file-menu"
          align="end"
          collisionPadding={8}
          tabIndex={0}
          onCloseAutoFocus={(event) => task && event.preventDefault()}
        >
          <MenuGroup label={t("project")}>
            <MenuItem label={`${t("newFile")}…`} onSelect={() => setTask("newFile")} />
          </MenuGroup>
          <MenuGroup label={t("thisFile")}>
            <MenuItem label={`${t("renameFile", { name: baseName(path) })}…`} onSelect={() => setTask("renameFile")} />
            <MenuItem label={t("download", { name: baseName(path) })} onSelect={save} />
            {!isOnly && (
              <MenuItem label={t("delete", { name: baseName(path) })} onSelect={() => deleteFile(workbench, path)} />
            )}
          </MenuGroup>
        </DropdownMenu.Content>
      </DropdownMenu.Root>
      <LastChange />
      <Dialog
        title={task ? t(task, { name: baseName(path) }) : ""}
        open={task !== undefined}
        onOpenChange={close}
        onCloseAutoFocus={passFocusOn}
      >
        {task && (
          <NameForm
            renamed={task === "renameFile" ? path : undefined}
            onDone={() => {
              created.current = task === "newFile";
              close();
            }}
          />
        )}
      </Dialog>
    </>
  );
}

/** Monaco's, or the plain editor's. */
const EDITOR_FIELD = ".native-edit-context, textarea.inputarea, .plain-sheet textarea";

function LastChange(): ReactNode {
  const t = useTexts(fileTexts);
  const widget = useTexts(widgetTexts);
  const notices = noticeOf(useWorkbench());
  const { notice } = useStore(notices);
  if (!notice) return null;
  const actions = (
    <>
      {notice.undo && (
        <Button icon={Undo2} onClick={notice.undo}>
          {t("undo")}
        </Button>
      )}
      <IconButton icon={X} label={widget("close")} onClick={() => notices.setState({ notice: undefined })} />
    </>
  );
  return (
    <Notice tone={notice.isProblem ? "error" : "neutral"} role={notice.isProblem ? "alert" : "status"} action={actions}>
      {notice.texts.map((text, index) => (
        <p key={index}>
          <Prose text={text} />
        </p>
      ))}
    </Notice>
  );
}
