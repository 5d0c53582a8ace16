//! Whom a request is counted against, by the limits on logins and on the public routes alike.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// A client's IPv4 address or its IPv6 /64, since one subscriber holds all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress(pub IpAddr);

impl ClientAddress {
    /// The nearest address that is not a trusted proxy's. `X-Forwarded-For` is read from
    /// the right, because whatever stands before the proxies' entries is the client's own text.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut address = peer.to_canonical();
        while proxies.iter().any(|network| network.contains(&address))
            && let Some(earlier) = hops.next().and_then(parse_hop)
        {
            address = earlier.to_canonical();
        }
        Self(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }
}

/// Some proxies write the port too.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse()
        .ok()
        .or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, forwarded: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in forwarded {
            headers.append("x-forwarded-for", line.parse().unwrap());
        }
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        ClientAddress::of(peer.parse().unwrap(), &headers, &proxies)
            .0
            .to_string()
    }

    #[test]
    fn only_what_trusted_proxies_wrote_is_believed() {
        assert_eq!(client("192.0.2.1", &["192.0.2.2"]), "192.0.2.1");
        assert_eq!(
            client("10.0.0.1", &["192.0.2.9, 192.0.2.2, 10.0.0.2"]),
            "192.0.2.2"
        );
        assert_eq!(
            client("::ffff:10.0.0.1", &["192.0.2.9", "192.0.2.2:4711"]),
            "192.0.2.2"
        );
        assert_eq!(client("10.0.0.1", &["192.0.2.9, unknown"]), "10.0.0.1");
        assert_eq!(client("10.0.0.1", &[]), "10.0.0.1");
    }

    #[test]
    fn an_ipv6_network_is_one_client() {
        assert_eq!(client("2001:db8:0:7:1:2:3:4", &[]), "2001:db8:0:7::");
    }
}
