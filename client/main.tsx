/** Draws the page for this address. Each page loads its own code, and links are ordinary links. */

// First, so that it also hears of an error in what follows.
import "./ui/faults.ts";
import { type ComponentChildren, render } from "preact";
import { BUILT_IN_LISTINGS } from "../games/listings.ts";
import { findRoute, type Route } from "../shared/addresses/routes.ts";
import { pagePath, resolveAddress, resolveDrawnAddresses } from "./browser/address.ts";
import { gameList } from "./browser/game-list.ts";
import { supplyMissingCalls } from "./browser/missing-calls.ts";
import { isTooOld } from "./browser/too-old.ts";
import { findListing, type Listing, offerGames } from "./games/registry.ts";
import { watchMenus } from "./input/menus.ts";
import { watchPresses } from "./input/presses.ts";
import { watchSliders } from "./input/sliders.ts";
import { makeRoom } from "./room/make.ts";
import { warnIfNothingIsKept } from "./site/nothing-kept.tsx";
import { Site } from "./site/site.tsx";
import { Notice } from "./ui/notice.tsx";
import { outlastRewriting } from "./ui/rewriting.ts";
import { keepNamesVerbatim } from "./ui/verbatim.tsx";

const MISSING = (
  <Notice title="Nothing is here">Check the link, or start from the home page.</Notice>
);
const INCOMPLETE = (
  <Notice title="Part of this page did not arrive" retry>
    The connection dropped, or Fieldhouse has just been updated. If you were in a room, your place
    is being kept.
  </Notice>
);

async function loadListings(): Promise<Listing[]> {
  const listed = gameList()?.games.map(async ({ id, listing }): Promise<Listing> =>
    listing
      ? (await import(/* @vite-ignore */ resolveAddress(listing))).listing
      : BUILT_IN_LISTINGS.find(({ card }) => card.id === id)!
  );
  return listed ? await Promise.all(listed) : BUILT_IN_LISTINGS;
}

async function pageFor(route: Route): Promise<ComponentChildren> {
  await supplyMissingCalls();
  offerGames(await loadListings());
  if ("game" in route && !findListing(route.game)) return MISSING;
  switch (route.page) {
    case "home": {
      const { HomePage } = await import("./site/home.tsx");
      return (
        <Site>
          <HomePage />
        </Site>
      );
    }
    case "play":
    case "host":
    case "party": {
      const making = makeRoom(route.game, route.page === "play");
      const { openNewRoom } = await import("./room/open.tsx");
      return openNewRoom(route.game, route.page === "party", making);
    }
    case "room":
      return (await import("./room/open.tsx")).openRoom(route.code ?? undefined);
    case "quick": {
      const { QuickPage } = await import("./site/quick.tsx");
      return <QuickPage card={findListing(route.game)!.card} />;
    }
    case "replay": {
      const { ReplayPage } = await import("./replay/page.tsx");
      return <ReplayPage id={route.id} />;
    }
    case "leaderboards": {
      const { LeaderboardsPage } = await import("./records/leaderboards.tsx");
      return (
        <Site>
          <LeaderboardsPage />
        </Site>
      );
    }
    case "player": {
      const { ProfilePage } = await import("./records/profile.tsx");
      return (
        <Site>
          <ProfilePage id={route.id} />
        </Site>
      );
    }
    case "move": {
      const { TransferPage } = await import("./records/transfer.tsx");
      return (
        <Site>
          <TransferPage token={route.token} />
        </Site>
      );
    }
    case "admin": {
      const { AdminPage } = await import("./admin/page.tsx");
      return (
        <Site>
          <AdminPage />
        </Site>
      );
    }
    case "gamePage": {
      const page = findListing(route.game)!.pages?.find(({ path }) => path === route.path);
      // A game's pages start from the look of the arcade's own.
      const [, Page] = await Promise.all([import("./records/records.css"), page?.load()]);
      return Page
        ? (
          <Site>
            <Page />
          </Site>
        )
        : MISSING;
    }
    case "missing":
      return MISSING;
  }
}

resolveDrawnAddresses();
keepNamesVerbatim();
outlastRewriting();
watchPresses();
watchSliders();
watchMenus();
warnIfNothingIsKept();

// A page that Back brings out of the browser's cache would have a dead socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

function show(page: ComponentChildren): void {
  document.getElementById("opening")?.remove();
  render(page, document.getElementById("app")!);
}

// Vite sends this for any import that fails, whichever part of the page asked for it. A browser
// never tries a failed import again, so only a reload can mend it.
let isIncomplete = false;
addEventListener("vite:preloadError", () => {
  isIncomplete = true;
  show(INCOMPLETE);
});

if (!isTooOld()) {
  pageFor(findRoute(pagePath()))
    .catch((error: Error) => <Notice title="That did not work" retry>{error.message}</Notice>)
    .then((page) => show(isIncomplete ? INCOMPLETE : page));
}
