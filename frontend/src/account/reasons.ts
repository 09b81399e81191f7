import type { Schemas } from "../shell";

export type ReportReason = Schemas["NewReport"]["reason"];

export const REPORT_REASONS: Record<ReportReason, string> = {
  abuse: "Bullying or threats",
  hate: "Hate",
  sexual: "Sexual content",
  spam: "Spam or a scam",
  cheating: "Cheating",
  other: "Something else",
};
