/** Preloaded into a server, whose rooms then live through a minute in every second. */

const realNow = performance.now.bind(performance);
performance.now = () => 60 * realNow();
