//! Where a server is.

use std::{fmt, net::IpAddr, str::FromStr};
use tokio_tungstenite::tungstenite::http::Uri;

const DEFAULT_PORT: u16 = 7878;

/// A server's address: `HOST:PORT`, or a URL of `http`, `https`, `ws` or `wss`.
///
/// Every spelling of one server gives an equal value, which displays as its `http` or `https` URL.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Address {
    secure: bool,
    host: String,
    port: u16,
    /// What a reverse proxy puts before the server's own paths.
    prefix: String,
}

/// Why a text is no [`Address`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}; write HOST:PORT, http://HOST:PORT, ws://HOST:PORT/ws, or https:// or wss:// for TLS")]
pub struct BadAddress(&'static str);

impl Address {
    /// The URL of the server's WebSocket.
    pub fn socket_url(&self) -> String {
        self.url(if self.secure { "wss" } else { "ws" }) + "/ws"
    }

    /// Whether the address can be reached only from this computer.
    pub fn is_loopback(&self) -> bool {
        let ip = self.host.trim_matches(['[', ']']).parse::<IpAddr>();
        self.host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback())
    }

    /// Whether the connection uses TLS.
    pub fn is_secure(&self) -> bool {
        self.secure
    }

    /// The TCP port.
    pub fn port(&self) -> u16 {
        self.port
    }

    fn url(&self, scheme: &str) -> String {
        let Self { secure, host, port, prefix } = self;
        if *port == scheme_port(*secure) {
            format!("{scheme}://{host}{prefix}")
        } else {
            format!("{scheme}://{host}:{port}{prefix}")
        }
    }
}

fn scheme_port(secure: bool) -> u16 {
    if secure { 443 } else { 80 }
}

impl Default for Address {
    /// Where a server listens unless told otherwise.
    fn default() -> Self {
        Self { secure: false, host: "127.0.0.1".into(), port: DEFAULT_PORT, prefix: String::new() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.url(if self.secure { "https" } else { "http" }))
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (secure, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "" => (false, DEFAULT_PORT),
            "http" | "ws" => (false, scheme_port(false)),
            "https" | "wss" => (true, scheme_port(true)),
            _ => return Err(BadAddress("the scheme is unknown")),
        };
        let uri: Uri = format!("ws://{rest}").parse().map_err(|_| BadAddress("it is no URL"))?;
        let authority = uri.authority().filter(|authority| !authority.host().is_empty());
        let authority = authority.ok_or(BadAddress("the host is missing"))?;
        if authority.as_str().contains('@') || uri.query().is_some() {
            return Err(BadAddress("an address holds no user name and no query"));
        }
        let port = match authority.port_u16() {
            Some(port) => port,
            None if authority.as_str() == authority.host() => usual_port,
            None => return Err(BadAddress("the port is not a number up to 65535")),
        };
        let path = uri.path().trim_end_matches('/');
        let prefix = path.strip_suffix("/ws").unwrap_or(path).to_owned();
        Ok(Self { secure, host: authority.host().to_ascii_lowercase(), port, prefix })
    }
}

#[cfg(test)]
mod tests {
    use super::Address;

    #[test]
    fn every_spelling_gives_the_socket() {
        for (text, socket) in [
            ("127.0.0.1:7878", "ws://127.0.0.1:7878/ws"),
            ("http://127.0.0.1:7878/", "ws://127.0.0.1:7878/ws"),
            ("WS://Example.org:1/ws", "ws://example.org:1/ws"),
            ("example.org", "ws://example.org:7878/ws"),
            ("https://example.org/games/", "wss://example.org/games/ws"),
            ("[::1]:9", "ws://[::1]:9/ws"),
        ] {
            let address: Address = text.parse().unwrap();
            assert_eq!(address.socket_url(), socket);
            assert_eq!(address.to_string().parse(), Ok(address));
        }
    }

    #[test]
    fn what_is_no_address_is_refused() {
        for text in ["", ":80", "ftp://host", "host:port", "host:70000", "a b", "me@host", "h/?k"] {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
    }
}
