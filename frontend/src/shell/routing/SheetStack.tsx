import type { VNode } from "preact";
import type { Loader } from "../extend";
import { collect } from "../registry";
import { Sheet } from "../ui/Dialog";
import { Boundary, Crashed } from "./Boundary";
import { Lazy } from "./Lazy";
import { type OpenSheet, openSheets } from "./router";

function RegisteredSheet({ name, props }: Omit<OpenSheet, "key">): VNode {
  const [load] = collect((feature) => {
    const found = feature.sheets?.[name] as Loader<object> | undefined;
    return found && [found];
  });
  if (!load) throw new Error(`No feature registers the sheet "${name}".`);
  return <Lazy load={load} props={props} />;
}

export function SheetStack(): VNode {
  const crashed = (
    <Sheet title="Sorry">
      <Crashed />
    </Sheet>
  );
  return (
    <>
      {openSheets.value.map(({ key, name, props }) => (
        <Boundary key={key} fallback={crashed}>
          <RegisteredSheet name={name} props={props} />
        </Boundary>
      ))}
    </>
  );
}
