import type { VNode } from "preact";
import { Field } from "../../shell";

interface CodeFieldProps {
  label: string;
  hint?: string;
  value: string;
  onValue: (code: string) => void;
}

export function CodeField(props: CodeFieldProps): VNode {
  return <Field inputMode="numeric" autocomplete="one-time-code" {...props} />;
}
