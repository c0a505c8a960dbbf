//! Fetching a link that the user has given. This is all the network code that packs have.

use std::fmt;
use std::io::{self, Read};
use std::time::Duration;

use sheaf_engine::export::Integrity;
use sheaf_files::data::MAX_FILE_BYTES;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use url::Url;

const TIME_TO_ANSWER: Duration = Duration::from_secs(30);
/// Enough for the largest file on a slow line.
const TIME_IN_ALL: Duration = Duration::from_secs(20 * 60);

/// An https address, with any integrity that was written after it.
#[derive(Debug, Clone, PartialEq)]
pub struct Link {
    url: Url,
    pub integrity: Option<Integrity>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum LinkFault {
    NotALink,
    NotHttps,
    NotAnIntegrity,
}

#[derive(Debug)]
pub enum DownloadFault {
    /// The server answered with this HTTP status.
    Status(u16),
    RedirectedToHttp,
    Untrusted,
    Unreachable,
    Interrupted,
    TooLarge,
    Cancelled,
}

/// Reads an integrity as people paste it.
pub fn read_integrity(text: &str) -> Result<Integrity, LinkFault> {
    Integrity::try_from(text.trim().trim_matches(['"', '\'']).to_string()).map_err(|_| LinkFault::NotAnIntegrity)
}

impl Link {
    /// An integrity may follow the address, after `#` or a space.
    pub fn parse(text: &str) -> Result<Self, LinkFault> {
        let text = text.trim();
        let is_a_hash = |word: &str| word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("sha"));
        let (address, integrity) = match text.rsplit_once(|letter: char| letter == '#' || letter.is_whitespace()) {
            Some((address, last)) if is_a_hash(last) => (address, Some(read_integrity(last)?)),
            _ => (text, None),
        };
        let mut url =
            Url::parse(address.trim().trim_matches(['<', '>', '"', '\''])).map_err(|_| LinkFault::NotALink)?;
        url.set_fragment(None);
        match url.scheme() {
            "https" => Ok(Self { url, integrity }),
            _ if url.has_host() => Err(LinkFault::NotHttps),
            _ => Err(LinkFault::NotALink),
        }
    }
}

/// It is shown and stored without a password or a query, which may be secrets.
impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.url.origin().ascii_serialization(), self.url.path())
    }
}

/// The default trusts what the system does, and goes through any proxy that the environment names.
#[derive(Debug, Clone, Default)]
pub struct Downloader {
    only_root: Option<Vec<u8>>,
}

impl Downloader {
    /// One that connects directly, and trusts only this certificate, which is in DER.
    pub fn trusting_only(certificate: &[u8]) -> Self {
        Self { only_root: Some(certificate.into()) }
    }

    fn agent(&self) -> ureq::Agent {
        let mut config = ureq::Agent::config_builder()
            .https_only(true)
            .user_agent(concat!("Sheaf/", env!("CARGO_PKG_VERSION")))
            .timeout_resolve(Some(TIME_TO_ANSWER))
            .timeout_connect(Some(TIME_TO_ANSWER))
            .timeout_recv_response(Some(TIME_TO_ANSWER))
            .timeout_recv_body(Some(TIME_IN_ALL));
        let mut tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
        if let Some(root) = &self.only_root {
            tls = tls.root_certs(RootCerts::new_with_certs(&[Certificate::from_der(root).to_owned()]));
            config = config.proxy(None);
        }
        #[cfg(feature = "ring")]
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but the alternative is a large C build")]
        let tls = tls.unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
        config.tls_config(tls.build()).build().into()
    }

    /// `goes_on` is told the bytes so far and in all, and stops the download by answering no.
    pub(super) fn fetch(
        &self,
        link: &Link,
        mut goes_on: impl FnMut(u64, Option<u64>) -> bool,
    ) -> Result<Vec<u8>, DownloadFault> {
        let body = self.agent().get(link.url.as_str()).call().map_err(fault_of)?.into_body();
        let total = body.content_length();
        if total.is_some_and(|total| total > MAX_FILE_BYTES) {
            return Err(DownloadFault::TooLarge);
        }
        let mut reader = body.into_reader();
        let mut bytes = Vec::new();
        let mut piece = vec![0; 64 * 1024];
        while goes_on(bytes.len() as u64, total) {
            match reader.read(&mut piece) {
                Ok(0) => return Ok(bytes),
                Ok(length) if (bytes.len() + length) as u64 > MAX_FILE_BYTES => return Err(DownloadFault::TooLarge),
                Ok(length) => bytes.extend_from_slice(&piece[..length]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(_) => return Err(DownloadFault::Interrupted),
            }
        }
        Err(DownloadFault::Cancelled)
    }
}

fn fault_of(error: ureq::Error) -> DownloadFault {
    let is_of_tls = |error: &io::Error| error.get_ref().is_some_and(|inner| inner.is::<rustls::Error>());
    match error {
        ureq::Error::StatusCode(status) => DownloadFault::Status(status),
        ureq::Error::RequireHttpsOnly(_) => DownloadFault::RedirectedToHttp,
        ureq::Error::Rustls(_) | ureq::Error::Tls(_) => DownloadFault::Untrusted,
        ureq::Error::Io(error) if is_of_tls(&error) => DownloadFault::Untrusted,
        _ => DownloadFault::Unreachable,
    }
}
