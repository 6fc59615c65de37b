const mostTexts = 4096;
const longestText = 100;

/** The engine keeps one flat copy of the name of a property. That copy keeps nothing alive that the text was cut from. */
function asPropertyName(text: string): string {
  const holder = Object.create(null) as Record<string, true>;
  holder[text] = true;
  return Object.keys(holder)[0]!;
}

/** A function of a short text, such as a name or a word, that remembers its answers. It starts afresh when it is full. */
export function perText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined || known.has(text)) return value as Value;
    if (text.length > longestText) return compute(text);
    const key = asPropertyName(text);
    value = compute(key);
    if (known.size >= mostTexts) known.clear();
    known.set(key, value);
    return value;
  };
}

const sharedCopyOf = perText((text) => text);

/** An equal text that is compared and looked up by its address, and not letter by letter. */
export function interned(text: string): string {
  return text.length < 2 ? text : sharedCopyOf(text);
}
