/**
 * Watches a counter in the state. The function that it returns is true when the counter passes the
 * highest value yet seen, so an event that is simulated twice is shown once.
 */
export function watchCounter(): (count: number, cut: boolean) => boolean {
  let highest = Infinity;
  return (count, cut) => {
    const grew = !cut && count > highest;
    // A counter that ran ahead on a wrong prediction would otherwise swallow real events.
    if (cut || grew || count < highest - 1) highest = count;
    return grew;
  };
}
