import { Check, ChevronDown, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./Button.tsx";
import "./menu.css";

interface MenuProps {
  readonly label: ReactNode;
  readonly icon?: LucideIcon;
  readonly children: ReactNode;
}

export function Menu({ label, icon, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button icon={icon}>
          {label}
          <ChevronDown aria-hidden className="muted" />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8} tabIndex={0}>
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

export function MenuGroup({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Group className="menu-group" aria-label={label}>
      <DropdownMenu.Label className="menu-heading">{label}</DropdownMenu.Label>
      {children}
    </DropdownMenu.Group>
  );
}

interface Wording {
  readonly label: ReactNode;
  readonly detail?: ReactNode;
}

function ItemText({ label, detail }: Wording): ReactNode {
  return (
    <span className="menu-text">
      <span>{label}</span>
      {detail && <span className="menu-detail">{detail}</span>}
    </span>
  );
}

export function MenuItem({ onSelect, ...wording }: Wording & { readonly onSelect: () => void }): ReactNode {
  return (
    <DropdownMenu.Item className="menu-item" onSelect={onSelect}>
      <ItemText {...wording} />
    </DropdownMenu.Item>
  );
}

export function MenuLink(props: ComponentProps<"a">): ReactNode {
  return (
    <DropdownMenu.Item asChild className="menu-item">
      <a {...props} />
    </DropdownMenu.Item>
  );
}

interface MenuChoicesProps<Value extends string> {
  readonly value: Value;
  readonly choices: readonly (Wording & { readonly value: Value })[];
  readonly onChange: (value: Value) => void;
}

export function MenuChoices<Value extends string>({ value, choices, onChange }: MenuChoicesProps<Value>): ReactNode {
  return (
    <DropdownMenu.RadioGroup value={value}>
      {choices.map((choice) => (
        <DropdownMenu.RadioItem
          key={choice.value}
          className="menu-item"
          value={choice.value}
          onSelect={() => onChange(choice.value)}
        >
          <ItemText {...choice} />
          <DropdownMenu.ItemIndicator>
            <Check aria-hidden />
          </DropdownMenu.ItemIndicator>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}
