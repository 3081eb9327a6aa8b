import { isIPv6 } from 'node:net';
import type { networkInterfaces } from 'node:os';

/** A server can listen on these, but a browser cannot go to them. */
const EVERY_NETWORK = ['0.0.0.0', '::'];

/** What to type into a browser on this machine, and into one on a phone, to reach a server. */
export function addressesOf(
  host: string,
  port: number,
  interfaces: ReturnType<typeof networkInterfaces>,
): { local: string; onNetwork: string[] } {
  const urlOf = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (!EVERY_NETWORK.includes(host)) return { local: urlOf(host), onNetwork: [] };
  const outward = Object.values(interfaces)
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return { local: urlOf('127.0.0.1'), onNetwork: outward.map(({ address }) => urlOf(address)) };
}
