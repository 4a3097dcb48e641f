import type { ComponentType } from "preact";
import { useAsync } from "../net/useAsync";
import { LoadingOrError } from "./LoadingOrError";

/** A page whose code is fetched when it is first shown. */
export function lazyPage<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  return (props: P) => {
    const { value: Page, error } = useAsync(load);
    return Page ? <Page {...props} /> : <LoadingOrError error={error} />;
  };
}
