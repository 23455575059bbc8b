/**
 * Gives a property of somebody else's object a value for a while. Returns a function
 * that puts back what was there, unless the property has been changed again.
 */
export function override(
  object: object,
  name: string,
  value: unknown,
): () => void {
  const before = Object.getOwnPropertyDescriptor(object, name);
  const open = { configurable: true, writable: true };
  Object.defineProperty(object, name, { ...open, value });
  return () => {
    if (Reflect.get(object, name) !== value) return;
    if (before) Object.defineProperty(object, name, before);
    else Reflect.deleteProperty(object, name);
  };
}
