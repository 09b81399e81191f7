/** The pieces from which `shapes.ts` says what content must look like. */

/** Adds a sentence to `faults` for each thing wrong with the value at this path. */
export type Check = (value: unknown, path: string, faults: string[]) => void;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function is(what: string, test: (value: unknown) => boolean): Check {
  return (value, path, faults) => {
    if (test(value)) return;
    const found = value === undefined ? "is missing" : `is ${JSON.stringify(value).slice(0, 40)}`;
    faults.push(`${path || "the entry"} ${found}, and must be ${what}`);
  };
}

export const text = is("text", (value) => typeof value === "string" && value.trim() !== "");
export const name = is("a name of letters, digits and _", (value) => {
  return typeof value === "string" && /^[a-z]\w*$/.test(value) && !(value in Object.prototype);
});
export const yesOrNo = is("true or false", (value) => typeof value === "boolean");
export const number = is("a number", Number.isFinite);

export function within(least: number, most: number): Check {
  return is(`a number from ${least} to ${most}`, (value) => {
    return typeof value === "number" && value >= least && value <= most;
  });
}

export const range = is("[least, most]", (value) => {
  const isPair = Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
  return isPair && value[0] <= value[1];
});

export function oneOf(known: readonly unknown[], what = `one of ${known.join(", ")}`): Check {
  return is(what, (value) => known.includes(value));
}

export function listOf(each: Check, atLeast = 0): Check {
  const list = is(atLeast ? `a list of at least ${atLeast}` : "a list", (value) => {
    return Array.isArray(value) && value.length >= atLeast;
  });
  return (value, path, faults) => {
    list(value, path, faults);
    if (!Array.isArray(value)) return;
    for (const [index, item] of value.entries()) each(item, `${path}[${index}]`, faults);
  };
}

const record = is("an object", isRecord);

export function mapOf(keys: Check, values: Check): Check {
  return (value, path, faults) => {
    if (!isRecord(value)) return record(value, path, faults);
    for (const key in value) {
      keys(key, `a key of ${path}`, faults);
      values(value[key], `${path}.${key}`, faults);
    }
  };
}

/** An object with all of the first fields, any of the second, and no others. */
export function fields(needed: Record<string, Check>, optional: Record<string, Check> = {}): Check {
  return (value, path, faults) => {
    if (!isRecord(value)) return record(value, path, faults);
    const prefix = path && `${path}.`;
    for (const key in needed) needed[key](value[key], prefix + key, faults);
    for (const key in value) {
      if (Object.hasOwn(optional, key)) optional[key](value[key], prefix + key, faults);
      else if (!Object.hasOwn(needed, key)) faults.push(`${prefix + key} is not a known field`);
    }
  };
}

export function either(isFirst: (value: unknown) => boolean, first: Check, other: Check): Check {
  return (value, path, faults) => (isFirst(value) ? first : other)(value, path, faults);
}
