/**
 * Gives an object its callbacks. Node takes a function written as `object.name = () => ...` to be
 * long-lived, so it would keep its whole world from being collected until memory runs short.
 */
export function install<T extends object>(target: T, callbacks: Partial<T>): void {
  Object.assign(target, callbacks);
}
