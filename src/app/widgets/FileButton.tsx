import { useRef, type ComponentProps, type ReactNode } from "react";
import { Button } from "./Button.tsx";

interface FileButtonProps extends ComponentProps<typeof Button> {
  readonly multiple?: boolean;
  /** Picks a folder, and gives all the files under it. */
  readonly folder?: boolean;
  readonly onPick: (files: File[]) => unknown;
}

export function FileButton({ multiple, folder, onPick, ...rest }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...rest} onClick={() => picker.current!.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        {...(folder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          if (target.files?.length) onPick([...target.files]);
          // So that the same file can be picked again.
          target.value = "";
        }}
      />
    </>
  );
}
