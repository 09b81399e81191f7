import type { ComponentChildren, VNode } from "preact";
import { api, Card, Loaded, type Schemas, useLoad } from "../shell";
import { PageFrame } from "../shell/frame/PageFrame";
import css from "./LegalPage.module.css";

type Facts = Schemas["LegalFacts"];

/** Draws one of the operator's details, or a marked gap where it belongs. */
export type Blank = (name: keyof Facts["details"]) => VNode;

interface LegalPageProps {
  title: string;
  summary: string;
  children: (blank: Blank, facts: Facts) => ComponentChildren;
}

function Text({ facts, summary, children }: LegalPageProps & { facts: Facts }): VNode {
  const blank: Blank = (name) =>
    facts.details[name].trim() ? (
      <span>{facts.details[name]}</span>
    ) : (
      <mark>[to be completed: {name.replaceAll("_", " ")}]</mark>
    );
  const isDraft = Object.values(facts.details).some((value) => !value.trim());
  return (
    <>
      {isDraft && (
        <Card tone="gold">
          <p>
            <b>A draft.</b> The operator of this town has not yet completed every marked part.
          </p>
        </Card>
      )}
      <p class={css.summary}>{summary}</p>
      {children(blank, facts)}
      <h2>Who we are</h2>
      <p>
        This town is run by {blank("operator_name")}, of {blank("postal_address")}. Write to{" "}
        {blank("contact_email")}. This page applies from {blank("effective_date")}.
      </p>
    </>
  );
}

export function LegalPage(props: LegalPageProps): VNode {
  const load = useLoad(() => api.getPublic("/api/public/legal"));
  return (
    <PageFrame action={<a href="/">Back to town</a>}>
      <article class={css.page}>
        <h1>{props.title}</h1>
        <Loaded load={load}>{(facts) => <Text {...props} facts={facts} />}</Loaded>
      </article>
    </PageFrame>
  );
}
