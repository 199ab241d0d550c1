/** A season as the server has it, and the skipping that moves it on. */

import { type Answer, askFirst, useAnswer } from "fieldhouse/view";
import { useEffect, useRef, useState } from "preact/hooks";
import { gamesDue, isRegularSeason } from "../../rules/season/calendar.ts";
import { MOST_SKIPPED, type SeasonView, type Skip } from "../../rules/season/clubhouse.ts";
import { API, send } from "../clubhouse/calls.ts";

export interface Skipper {
  /** Null unless a skip is under way. */
  progress: { done: number; of: number } | null;
  fault: string | null;
  /** Asks first, if it is more than one. */
  skip(games: number): void;
  stop(): void;
}

export function useSeason(id: string): Answer<SeasonView> & { skipper: Skipper } {
  const path = `seasons/${encodeURIComponent(id)}`;
  const answer = useAnswer<SeasonView>(`${API}/${path}`);
  const [skipped, setSkipped] = useState<SeasonView | null>(null);
  const [progress, setProgress] = useState<Skipper["progress"]>(null);
  const [fault, setFault] = useState<string | null>(null);
  const stopped = useRef(false);
  const isNewer = skipped && answer.value && skipped.season.day > answer.value.season.day;
  const value = isNewer ? skipped : answer.value;

  // A game may have been played in another tab meanwhile.
  useEffect(() => {
    const refresh = () => document.hidden || answer.reload();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  });

  /** A long skip goes in steps, each of them saved and shown. */
  async function skipInSteps(games: number): Promise<void> {
    let { season } = value!;
    const wasRegular = isRegularSeason(season);
    for (let done = 0; done < games && !stopped.current; done += MOST_SKIPPED) {
      setProgress({ done, of: games });
      const step: Skip = { day: season.day, games: Math.min(games - done, MOST_SKIPPED) };
      const view = await send<SeasonView>("POST", `${path}/skips`, step);
      setSkipped(view);
      season = view.season;
      if (isRegularSeason(season) !== wasRegular || gamesDue(season).length === 0) return;
    }
  }

  function startSkipping(games: number): void {
    stopped.current = false;
    setFault(null);
    skipInSteps(games).catch((error: Error) => {
      setFault(error.message);
      answer.reload();
    }).finally(() => setProgress(null));
  }

  function skip(games: number): void {
    if (games === 1) return startSkipping(games);
    askFirst({
      title: isRegularSeason(value!.season) ? `Skip ${games} games?` : "Skip to the end?",
      detail: "The games are simulated and their results stand. You cannot play them afterwards.",
      yes: "Skip them",
      no: "Cancel",
    }, () => startSkipping(games));
  }

  return {
    ...answer,
    value,
    skipper: { progress, fault, skip, stop: () => stopped.current = true },
  };
}
