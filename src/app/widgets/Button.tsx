import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import "./button.css";

interface ButtonProps extends ComponentProps<"button"> {
  readonly icon?: LucideIcon;
  readonly variant?: "primary" | "outlined" | "quiet";
}

export function Button({
  icon: Icon,
  variant = "outlined",
  className = "",
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${className}`} data-variant={variant} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { readonly label: string }): ReactNode {
  return <Button variant="quiet" className="icon-button" aria-label={label} title={label} {...rest} />;
}
