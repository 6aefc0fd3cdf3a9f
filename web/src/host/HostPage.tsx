import "./host.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, post } from "../api";
import type { Me } from "../wire";
import { sentence } from "../words";
import { me } from "./me";

/** HostPage takes the key of the host link, and without one says how to become the host. */
export function HostPage({ path: [key] }: { path: string[] }): JSX.Element {
  const [busy, setBusy] = useState(!!key);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!key) {
      return;
    }
    setBusy(true);
    location.replace("#/host"); // neither the address bar nor Back keeps the key
    post<Me>("/host", { key }).then(
      () => {
        history.replaceState(null, "", "/");
        location.reload(); // all that the page has loaded was the guest's
      },
      (error: unknown) => {
        setFailure(sentence(messageOf(error)));
        setBusy(false);
      },
    );
  }, [key]);
  if (busy || !me.value) {
    return <p class="page muted">{failure ?? "One moment…"}</p>;
  }
  return (
    <div class="page">
      <section class="panel host-about">
        <h1>{me.value.host ? "You are the host" : "You are a guest"}</h1>
        {failure && (
          <p class="error" role="alert">
            {failure}
          </p>
        )}
        <p>Each browser has its own decks and settings here, kept by a cookie. Only the host can download cards and save made-up ones.</p>
        {!me.value.host && (
          <p>
            If you run this server, open the <strong>host link</strong> that Verbatim printed in its terminal when it started. This browser then gets the
            host’s decks, and keeps those that you made in it.
          </p>
        )}
        <a class="button" href="#/">
          Play
        </a>
      </section>
    </div>
  );
}
