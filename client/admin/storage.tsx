import type { JSX } from "preact";
import type { StorageKind, StorageReport } from "../../shared/protocol/admin.ts";
import { counted } from "../../shared/text/words.ts";
import { useListing } from "./calls.ts";
import { Blank } from "./parts.tsx";

const LABELS: Record<StorageKind, string> = {
  replays: "Replays",
  documents: "Games' saves",
  results: "Results",
  players: "Players",
};
const UNITS = ["KB", "MB", "GB", "TB"];
const DAYS_IN_YEAR = 365;
/** With fewer days left than this, the operator is told what to do. */
const SOON_DAYS = 30;

function sizeText(bytes: number): string {
  const unit = Math.max(0, UNITS.findLastIndex((_, index) => bytes >= 1024 ** (index + 1)));
  const size = bytes / 1024 ** (unit + 1);
  return `${size.toLocaleString("en", { maximumFractionDigits: size < 10 ? 1 : 0 })} ${
    UNITS[unit]
  }`;
}

function spanText(days: number): string {
  if (days < 1) return "less than a day";
  if (days > 10 * DAYS_IN_YEAR) return "more than ten years";
  if (days > 2 * DAYS_IN_YEAR) return `about ${Math.floor(days / DAYS_IN_YEAR)} years`;
  return `about ${counted(Math.floor(days), "day")}`;
}

function outlook({ growth, daysLeft }: StorageReport): string {
  if (!growth) return "The server has only just started. Its growth shows here in a minute.";
  const since = new Date(growth.since)
    .toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  if (growth.bytesPerDay <= 0) return `The database has not grown since ${since}.`;
  const pace = `The database has grown at ${sizeText(growth.bytesPerDay)} a day since ${since}.`;
  if (daysLeft === null) return `${pace} PostgreSQL's free space cannot be seen from here.`;
  const advice = daysLeft < SOON_DAYS ? " Add space, or shorten REPLAY_RETENTION_DAYS." : "";
  return `The free space will last ${spanText(daysLeft)}. ${pace}${advice}`;
}

function Contents({ report }: { report: StorageReport }): JSX.Element {
  const most = Math.max(report.usedBytes, ...report.parts.map(({ bytes }) => bytes));
  return (
    <div class="admin-storage card">
      <ul>
        {report.parts.map(({ kind, count, bytes }) => (
          <li key={kind}>
            <span>
              {LABELS[kind]} <small class="muted">{count.toLocaleString("en")}</small>
            </span>
            <b>{sizeText(bytes)}</b>
            <span class="admin-bar" style={{ "--share": bytes / most }} />
          </li>
        ))}
      </ul>
      <p class={(report.daysLeft ?? Infinity) < SOON_DAYS ? "drastic" : "muted"}>
        {outlook(report)}
      </p>
    </div>
  );
}

export function Storage(): JSX.Element {
  const listing = useListing<StorageReport>("storage", { live: true });
  const report = listing.value;
  return (
    <section id="storage">
      <header>
        <h2>Disk</h2>
        <span class="muted">
          {report && `${sizeText(report.usedBytes)} used`}
          {report && report.freeBytes !== null && `, ${sizeText(report.freeBytes)} free`}
        </span>
      </header>
      {report ? <Contents report={report} /> : <Blank listing={listing} empty="" />}
    </section>
  );
}
