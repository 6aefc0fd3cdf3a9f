import { signal } from "@preact/signals";

const read = (): string[] => location.hash.split("/").slice(1).filter(Boolean);

/** route is the parts of the address after "#/". */
export const route = signal(read());

addEventListener("hashchange", () => (route.value = read()));

/** go opens a page, such as go("table", id). */
export function go(...parts: string[]): void {
  location.hash = `/${parts.join("/")}`;
}
