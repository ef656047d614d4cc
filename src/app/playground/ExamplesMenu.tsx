import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Menu, MenuGroup, MenuItem } from "../widgets/Menu.tsx";
import { EXAMPLE_GROUPS, type ExampleGroup, type ExampleName } from "./examples.ts";
import { playgroundTexts } from "./texts.ts";

export function ExamplesMenu({ onPick }: { readonly onPick: (name: ExampleName) => void }): ReactNode {
  const t = useTexts(playgroundTexts);
  return (
    <Menu icon={BookOpen} label={<span className="wide-label">{t("examples")}</span>}>
      {(Object.keys(EXAMPLE_GROUPS) as ExampleGroup[]).map((group) => (
        <MenuGroup key={group} label={t(group)}>
          {EXAMPLE_GROUPS[group].map((name) => (
            <MenuItem key={name} label={t(name)} onSelect={() => onPick(name)} />
          ))}
        </MenuGroup>
      ))}
    </Menu>
  );
}
