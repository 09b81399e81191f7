/** Accents and case do not matter: "oyo" finds "Ọ̀yọ́". */
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every typed word begins a word of the texts, in any order. */
export function matches(typed: string, ...texts: string[]): boolean {
  const wordsOf = (text: string) => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = wordsOf(texts.join(" "));
  return wordsOf(typed).every((part) => words.some((word) => word.startsWith(part)));
}
