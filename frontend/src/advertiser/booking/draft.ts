import { remembered } from "../../shell";
import type { Creative } from "../forms/CreativeFields";
import type { Budget } from "../forms/quote";

export type Draft = Creative & Budget & { email: string };

/** What has been typed, kept through a reload or a checkout that was left. */
export const draft = remembered<Partial<Draft>>("ad-draft", {});
