/**
 * The name of the `<meta>` in which the server lists where other devices may reach it, with spaces,
 * the likeliest first. It is empty if the page's own address will do.
 */
export const SHARED_ORIGINS_META = "shared-origins";
