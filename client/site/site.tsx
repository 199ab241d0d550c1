import type { ComponentChildren, JSX } from "preact";
import { OptionsButton } from "../options/button.tsx";
import "../ui/site.css";

/** What surrounds every page that is not a room. */
export function Site({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="site">
      <header>
        <a class="logo" href="/">
          <img src="/icon.svg" alt="" width={40} height={40} />Fieldhouse
        </a>
        <nav>
          <a href="/leaderboards">Leaderboards</a>
          <a href="/replay">Replays</a>
          <a href="/me">My profile</a>
          <OptionsButton />
        </nav>
      </header>
      <main>{children}</main>
    </div>
  );
}
