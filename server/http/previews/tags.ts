/** A preview as the tags of a page's head, in Open Graph's terms. */

import escapeHtml from "escape-html";
import { SHARE_PICTURE } from "../../../shared/addresses/share-picture.ts";
import type { Preview } from "./preview.ts";

function metaTags(key: "name" | "property", contents: Record<string, string>): string[] {
  return Object.entries(contents)
    .map(([name, content]) => `<meta ${key}="${name}" content="${escapeHtml(content)}">`);
}

/** `picture` is an absolute address. */
export function previewTags({ title, description, unlisted }: Preview, picture: string): string[] {
  return [
    `<title>${escapeHtml(title)} · Fieldhouse</title>`,
    ...metaTags("name", {
      description,
      "twitter:card": "summary_large_image",
      ...unlisted && { robots: "noindex" },
    }),
    ...metaTags("property", {
      "og:type": "website",
      "og:site_name": "Fieldhouse",
      "og:title": title,
      "og:description": description,
      "og:image": picture,
      "og:image:width": String(SHARE_PICTURE.width),
      "og:image:height": String(SHARE_PICTURE.height),
      "og:image:alt": "Round, colourful athletes at play in the Fieldhouse",
    }),
  ];
}
