import "mana-font/css/mana.css";
import "./theme.css";
import { render, type FunctionComponent, type JSX } from "preact";
import { Preview } from "./cards/Preview";
import { route } from "./router";
import { capitalized } from "./words";

type Page = FunctionComponent<{ path: string[] }>;

// The page at #/decks is DecksPage, in decks/DecksPage.tsx.
const modules = import.meta.glob<Record<string, Page>>("./*/*Page.tsx", { eager: true });

function pageAt(name: string): Page | undefined {
  const component = `${capitalized(name)}Page`;
  return modules[`./${name}/${component}.tsx`]?.[component];
}

const sections = { home: "Play", lobby: "Lobby", history: "History", decks: "Decks", lab: "Lab", workshop: "Workshop", sandbox: "Sandbox", coverage: "Coverage" };

function Navigation({ current }: { current: string }): JSX.Element {
  return (
    <nav class="navigation" aria-label="Sections">
      <a class="wordmark" href="#/">
        Verbatim
      </a>
      {Object.entries(sections).map(([name, title]) => (
        <a key={name} href={name === "home" ? "#/" : `#/${name}`} aria-current={name === current ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

function App(): JSX.Element {
  const [name = "home", ...path] = route.value;
  const Current = pageAt(name);
  const page = Current ? <Current key={name} path={path} /> : <p class="page">There is no such page.</p>;
  return (
    <>
      {name === "table" || name === "replay" ? (
        page
      ) : (
        <div class="shell">
          <Navigation current={name === "room" ? "lobby" : name} />
          <main>{page}</main>
        </div>
      )}
      <Preview />
    </>
  );
}

render(<App />, document.getElementById("app") ?? document.body);
