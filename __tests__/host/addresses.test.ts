import { afterEach, describe, expect, test } from '@jest/globals';
import { range } from '#engine/util/lists.js';
import { addressesOf } from '#host/addresses.js';
import { invitation } from '#narration/room.js';
import { Visitor } from '#play/room/visitor.js';
import { mountApp, unmountApps } from '../support/app.js';
import { clockedTable, closeClockedTables } from '../support/clockedTable.js';

afterEach(() => {
  unmountApps();
  closeClockedTables();
});

const v4 = (address: string) => ({ address, family: 'IPv4', internal: false });
const v6 = (address: string, scopeid = 0) => ({ address, family: 'IPv6', internal: false, scopeid });
const lo = [{ ...v4('127.0.0.1'), internal: true }];

const LINUX = {
  lo,
  docker0: [v4('172.17.0.1')],
  eth1: [v4('169.254.7.7')],
  tun0: [v4('10.8.0.2')],
  wlan0: [v6('fe80::1', 3), v6('2001:db8::1'), v4('192.168.1.20')],
};
const WINDOWS = {
  'vEthernet (WSL)': [v4('172.20.0.1')],
  Tailscale: [v4('100.64.0.2')],
  'Wi-Fi': [v4('192.168.1.20')],
};

test.each([
  ['0.0.0.0', LINUX, '192.168.1.20 10.8.0.2 172.17.0.1 169.254.7.7'],
  ['::', LINUX, '192.168.1.20 10.8.0.2 2001:db8::1 172.17.0.1 169.254.7.7'],
  ['0.0.0.0', WINDOWS, '192.168.1.20 100.64.0.2 172.20.0.1'],
  ['0.0.0.0', { a: [v4('10.0.0.1')], b: [v4('10.0.0.1')], c: undefined }, '10.0.0.1'],
  ['0.0.0.0', { lo }, '127.0.0.1'],
  ['127.0.0.1', LINUX, '127.0.0.1'],
  ['10.8.0.2', LINUX, '10.8.0.2'],
])('a table on %s offers its addresses, the likeliest first (%#)', (listening, adapters, offered) => {
  expect(addressesOf(listening, () => adapters).join(' ')).toBe(offered);
});

const MANY = range(9).map((index) => `192.168.100.10${index}`);

/** It listens on the loopback address, and only claims the longest of others. */
async function tableClaiming(others: string[]) {
  const table = await clockedTable();
  Object.assign(table.room.address, { command: (code) => `ssh -p 65535 ${code}@192.168.200.200`, others });
  return table;
}

test('the other addresses follow the three lines that scripts read', async () => {
  const { room, join, watch } = await tableClaiming(MANY);
  const fixed = [
    `Join: ssh -p 65535 ${join}@192.168.200.200`,
    `Watch: ssh -p 65535 ${watch}@192.168.200.200`,
    `Host key: ${room.address.hostKey}`,
  ];
  expect(invitation(room)).toEqual([...fixed, `Also at: ${MANY.join(', ')}`]);
  room.address.others = [];
  expect(invitation(room)).toEqual(fixed);
});

describe.each([
  [60, 20, 'Also at: 192.168.100.100, 192.168.100.101, 7 more'],
  [80, 24, 'Also at: 192.168.100.100, 192.168.100.101, 192.168.100.102, 6 more'],
])('at %ix%i, the whole invitation fits', (columns, rows, alsoAt) => {
  function linesFor(visitor: Visitor) {
    const text = mountApp({ to: 'room', visitor }, { columns, rows }).text();
    const lines = text.split('\n').map((line) => line.trim());
    expect(lines).toHaveLength(rows);
    expect(lines).toEqual(expect.arrayContaining([...invitation(visitor.room).slice(0, 3), alsoAt]));
    return lines;
  }

  test('above the people', async () => {
    const { host } = await tableClaiming(MANY);
    expect(linesFor(host).at(-3)).toMatch(/^[╰└┗].*[╯┘┛]$/);
  });

  test("above the host's name", async () => {
    const { room } = await tableClaiming(MANY);
    const lines = linesFor(new Visitor(room, 'join', { isHost: true }));
    expect(lines.at(-2)).toBe('What is your name?');
    expect(lines.join('\n')).toMatch(/Name[^]*[╰└┗].*[╯┘┛]/);
  });
});
