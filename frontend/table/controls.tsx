import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  children: ComponentChildren;
  onClick(): unknown;
  primary?: boolean;
  /** Looks and acts disabled, but keeps the focus, which a disabled button would drop. */
  off?: boolean;
  /** Whether a double click is two presses. Otherwise it is one, even if the button has changed. */
  repeats?: boolean;
  /** With an icon, the words give way to it where room is short. */
  icon?: IconName;
  pressed?: boolean;
  expanded?: boolean;
  label?: string;
}

export function Button(props: ButtonProps) {
  const { children, onClick, primary, off, repeats, icon, pressed, expanded, label } = props;
  return (
    <button
      type="button"
      class={primary ? "cw-button cw-primary" : "cw-button"}
      aria-disabled={off || undefined}
      aria-pressed={pressed}
      aria-expanded={expanded}
      aria-label={label}
      data-icon={icon}
      title={icon && String(children)}
      onClick={({ detail }) => off || (!repeats && detail > 1) || onClick()}
    >
      {icon && <Icon name={icon} />}
      {icon ? <span>{children}</span> : children}
    </button>
  );
}

export function Switch(props: { children: string; on: boolean; onChange(on: boolean): unknown }) {
  return (
    <button
      type="button"
      role="switch"
      class="cw-switch"
      aria-checked={props.on}
      onClick={() => props.onChange(!props.on)}
    >
      <span class="cw-track" />
      {props.children}
    </button>
  );
}

interface SelectProps {
  label: string;
  /** Name it for screen readers only, where a column heading names it for the eye. */
  unseen?: boolean;
  /** The options are names, which a browser must not translate. */
  names?: boolean;
  value: string | number;
  options: [value: string | number, text: string][];
  onChange(value: string): unknown;
}

export function Select({ label, unseen, names, value, options, onChange }: SelectProps) {
  return (
    <label class="cw-select">
      {!unseen && <span>{label}</span>}
      <select
        class="cw-field"
        aria-label={label}
        value={String(value)}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={String(option)} translate={!names}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const named = (choices: Record<string, () => string>): [string, string][] =>
  Object.entries(choices).map(([value, text]) => [value, text()]);

/** Arrow keys move between the cards or seats that can be picked. */
export function arrowKeys(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const picks = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".cw-pick")];
  const place = picks.indexOf(event.target as HTMLElement);
  if (!step || place < 0) return;
  event.preventDefault();
  picks.at((place + step) % picks.length)?.focus();
}
