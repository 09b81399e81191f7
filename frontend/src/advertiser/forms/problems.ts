import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../../shell";

export type FieldName = "brand" | "headline" | "link" | "picture" | "budget" | "email" | "form";

const FIELDS: Record<string, FieldName> = {
  bad_brand: "brand",
  bad_headline: "headline",
  bad_link: "link",
  bad_picture: "picture",
  picture_too_large: "picture",
  bad_budget: "budget",
  bad_email: "email",
};

export interface Problems {
  at: (field: FieldName) => string | undefined;
  show: (error: ApiError) => void;
  clear: () => void;
}

/** A form's latest refusal, shown at the field that caused it. */
export function useProblems(): Problems {
  const [error, setError] = useState<ApiError | null>(null);
  useEffect(() => {
    if (error) document.querySelector<HTMLElement>("form [aria-invalid=true]")?.focus();
  }, [error]);
  return {
    at: (field) => (error && (FIELDS[error.code] ?? "form") === field ? error.message : undefined),
    show: setError,
    clear: () => setError(null),
  };
}
