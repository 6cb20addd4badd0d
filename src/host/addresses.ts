import type { NetworkInterfaceInfo } from 'node:os';
import { ANY_NETWORK, THIS_MACHINE } from '#play/room/hosting.js';

const ANY_NETWORK_V6 = '::';

// Adapters by their usual names on Linux, macOS and Windows. A wrong guess changes only the order.
const VPN = /^(tun|tap|utun|wg|ppp|ipsec|zt|tailscale|zerotier)|vpn|wireguard/i;
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|lx[cd]br|podman|cni|flannel|vbox|virtualbox|vmnet|vmware)/i;

/** What an adapter gives itself when no network has given it an address. */
const SELF_ASSIGNED = /^169\.254\./;

type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** The lower, the likelier that a friend can reach it. */
function rankOf(adapter: string, { address, family }: NetworkInterfaceInfo): number {
  if (SELF_ASSIGNED.test(address)) return 4;
  if (VIRTUAL.test(adapter)) return 3;
  if (family === 'IPv6') return 2;
  return VPN.test(adapter) ? 1 : 0;
}

/**
 * The addresses at which a server can be reached, the likeliest first. There is always one.
 * Some sandboxes forbid listing the adapters, so they are listed only if need be.
 */
export function addressesOf(listening: string, listAdapters: () => Adapters): string[] {
  if (listening !== ANY_NETWORK && listening !== ANY_NETWORK_V6) return [listening];
  // An IPv6 address with a scope is of no use without the name of the friend's own adapter.
  const isUsable = ({ internal, family, scopeid }: NetworkInterfaceInfo): boolean =>
    !internal && (family === 'IPv4' || (listening === ANY_NETWORK_V6 && !scopeid));
  const ranked = Object.entries(listAdapters())
    .flatMap(([adapter, infos = []]) =>
      infos.filter(isUsable).map((info) => ({ address: info.address, rank: rankOf(adapter, info) })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
  return ranked.length > 0 ? [...new Set(ranked)] : [THIS_MACHINE];
}
