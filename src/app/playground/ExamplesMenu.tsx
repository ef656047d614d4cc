import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Menu, MenuGroup, MenuItem } from "../widgets/Menu.tsx";
import { useWorkbench } from "../workbench/context.ts";
import { openSource } from "../workbench/open-source.ts";
import { EXAMPLE_GROUPS, type ExampleGroup, exampleSource } from "./examples.ts";
import { playgroundTexts } from "./texts.ts";

export function ExamplesMenu(): ReactNode {
  const t = useTexts(playgroundTexts);
  const workbench = useWorkbench();
  return (
    <Menu icon={BookOpen} label={t("examples")}>
      {(Object.keys(EXAMPLE_GROUPS) as ExampleGroup[]).map((group) => (
        <MenuGroup key={group} label={t(group)}>
          {EXAMPLE_GROUPS[group].map((name) => (
            <MenuItem
              key={name}
              label={t(name)}
              onSelect={() => openSource(workbench, exampleSource(name), `${name}.cu`)}
            />
          ))}
        </MenuGroup>
      ))}
    </Menu>
  );
}
