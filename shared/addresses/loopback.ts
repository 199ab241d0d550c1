/** Whether a name leads each device to itself, so that it is no use to share. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[?::1?\]?)$/.test(hostname);
}
