import { expect, test } from 'vitest';
import { addressesOf } from './addresses.ts';

const INTERFACES = {
  loopback: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wifi: [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: 'fe80::7', family: 'IPv6', internal: false },
  ],
};

test.each([
  ['localhost', 'http://localhost:80/', []],
  ['::1', 'http://[::1]:80/', []],
  ['0.0.0.0', 'http://127.0.0.1:80/', ['http://192.0.2.7:80/']],
])('a server on %s is at %s, and for a phone at %j', (host, local, onNetwork) => {
  expect(addressesOf(host, 80, INTERFACES)).toEqual({ local, onNetwork });
});
