import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { opponentIn, scheduleOf } from "../../rules/season/schedule.ts";
import { HOME_SIDE, type Season, teamsOf } from "../../rules/season/season.ts";
import { playAddress } from "../clubhouse/calls.ts";
import { TeamName } from "../clubhouse/parts.tsx";
import type { Skipper } from "./use-season.ts";

interface Props {
  season: Season;
  skipper: Skipper;
}

function Verdict(
  { season, skipper, day, opponent }: Props & { day: number; opponent: number },
): JSX.Element {
  if (day < season.day) {
    const [own, other] = [season.runs[day][season.club], season.runs[day][opponent]];
    return <b class={own > other ? "won" : "lost"}>{own > other ? "W" : "L"} {own}–{other}</b>;
  }
  if (day === season.day) return <a class="button primary" href={playAddress(season)}>Play</a>;
  return (
    <button
      type="button"
      class="button"
      aria-label={`Skip here, to game ${day + 1}`}
      disabled={skipper.progress !== null}
      onClick={() => skipper.skip(day - season.day)}
    >
      Skip here
    </button>
  );
}

export function Schedule(props: Props): JSX.Element {
  const { season } = props;
  const teams = teamsOf(season);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const games = list.current!;
    const today = (games.children[season.day] ?? games.lastElementChild) as HTMLElement;
    games.scrollTop = today.offsetTop - games.clientHeight / 2;
  }, [season.day]);
  return (
    <section class="card">
      <ol class="club-grid season-schedule" ref={list}>
        {scheduleOf(season.format, season.club).map((clubs, day) => {
          const opponent = opponentIn(clubs, season.club);
          return (
            <li key={day} class={day === season.day ? "own" : ""}>
              <span class="muted">{day + 1}</span>
              <span class="muted">{clubs[HOME_SIDE] === season.club ? "vs" : "at"}</span>
              <TeamName team={teams[opponent]} />
              <Verdict {...props} day={day} opponent={opponent} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}
