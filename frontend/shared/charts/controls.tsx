// The controls that the labs share.
import type { ComponentChildren } from "preact";
import { words } from "./words";
import "./charts.css";

interface ButtonProps {
  children: ComponentChildren;
  onClick(): void;
  primary?: boolean;
  /** The button stays in the tab order, since disabling it under the keyboard would lose focus. */
  off?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  label?: string;
  /** Each press does the next thing, so a double click must count as one. */
  steps?: boolean;
}

export function Button(props: ButtonProps) {
  const { children, onClick, primary, off, pressed, expanded, label, steps } = props;
  return (
    <button
      type="button"
      class={primary ? "cw-button cw-primary" : "cw-button"}
      aria-disabled={off}
      aria-pressed={pressed}
      aria-expanded={expanded}
      aria-label={label}
      onClick={({ detail }) => off || (steps && detail > 1) || onClick()}
    >
      {children}
    </button>
  );
}

interface ExactSwitchProps {
  allowed: boolean;
  whyNot: string;
  on: boolean;
  onChange(on: boolean): void;
  label?: string;
}

/** Turns the exact values on and off, and is their key. */
export function ExactSwitch({ allowed, whyNot, on, onChange, label }: ExactSwitchProps) {
  if (!allowed) return <span class="cw-muted cw-screen-only">{whyNot}</span>;
  return (
    <label class="cw-switch">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label ?? words.showExact()}
      <svg width="30" height="6" aria-hidden="true">
        <line class="cw-exact-line" x2="30" y1="3" y2="3" />
      </svg>
    </label>
  );
}

export function Heading({ title, lead }: { title: string; lead: string }) {
  return (
    <p class="cw-heading">
      <span class="cw-eyebrow">{title}</span>
      <span class="cw-lead">{lead}</span>
    </p>
  );
}
