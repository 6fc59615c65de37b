const mostTexts = 4096;
const longestText = 100;

/** A function of a short text, such as a name or a word, that remembers its answers. It starts afresh when it is full. */
export function perText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined || known.has(text)) return value as Value;
    value = compute(text);
    if (known.size >= mostTexts) known.clear();
    // A copy, since a slice would keep all that it was cut from alive.
    if (text.length <= longestText) known.set(` ${text}`.slice(1), value);
    return value;
  };
}
