import { navigate, route } from "../../shell";

/** A choice that lives in the address, so that a link opens the very board that was on screen. */
export function choiceIn<Value extends string>(
  name: string,
  options: readonly Value[],
): [Value, (value: Value) => void] {
  const chosen = options.find((option) => option === route.value.searchParams.get(name));

  function choose(value: Value): void {
    const address = new URL(route.peek());
    address.searchParams.set(name, value);
    navigate(address.href, { replace: true });
  }
  return [chosen ?? options[0], choose];
}
