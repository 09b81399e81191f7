/** The least of 2, 4, 6, 8 or 10 times a power of ten that holds `value`, so its half is whole. */
export function axisTop(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return 2 * power * Math.max(1, Math.ceil(value / (2 * power)));
}
