//! An https server on loopback, with a certificate that it makes for itself.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

#[derive(Clone)]
pub enum Answer {
    File(Vec<u8>),
    Redirect(String),
    /// It announces this length, sends 100 kB, and hangs up.
    CutShort(u64),
    /// It announces 200 kB, sends half, and then waits for the other side to go.
    Stalled,
    /// It announces no length, and never stops.
    Endless,
}

#[derive(Default)]
struct Site {
    answers: Mutex<HashMap<String, Answer>>,
    connections: AtomicUsize,
}

pub struct Server {
    pub certificate: rcgen::Certificate,
    port: u16,
    site: Arc<Site>,
}

impl Server {
    pub fn start() -> Self {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_string()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
        #[expect(deprecated, reason = "ring is the provider that the app has")]
        let builder = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let config = builder
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![made.cert.der().clone()], key.into());
        let config = Arc::new(config.unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { certificate: made.cert, port: listener.local_addr().unwrap().port(), site: Arc::default() };
        let site = server.site.clone();
        std::thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                site.connections.fetch_add(1, Ordering::SeqCst);
                let stream = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), socket);
                let site = site.clone();
                std::thread::spawn(move || site.answer(stream));
            }
        });
        server
    }

    pub fn link(&self, name: &str) -> String {
        format!("https://127.0.0.1:{}/{name}", self.port)
    }

    /// Gives the link to it.
    pub fn serve(&self, name: &str, answer: Answer) -> String {
        self.site.answers.lock().unwrap().insert(format!("/{name}"), answer);
        self.link(name)
    }

    pub fn connections(&self) -> usize {
        self.site.connections.load(Ordering::SeqCst)
    }
}

impl Site {
    fn answer(&self, mut stream: StreamOwned<ServerConnection, TcpStream>) -> io::Result<()> {
        let request: Vec<String> =
            BufReader::new(&mut stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let path = request.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or_default();
        let answer = self.answers.lock().unwrap().get(path).cloned();
        let sized = |length: u64| format!("200 OK\r\nContent-Length: {length}");
        let some = vec![b' '; 100 << 10];
        let (head, body) = match &answer {
            Some(Answer::File(bytes)) => (sized(bytes.len() as u64), &bytes[..]),
            Some(Answer::Redirect(link)) => (format!("302 Found\r\nContent-Length: 0\r\nLocation: {link}"), &[][..]),
            Some(Answer::CutShort(length)) => (sized(*length), &some[..]),
            Some(Answer::Stalled) => (sized(200 << 10), &some[..]),
            Some(Answer::Endless) => ("200 OK".into(), &some[..]),
            None => ("404 Not Found\r\nContent-Length: 0".into(), &[][..]),
        };
        write!(stream, "HTTP/1.1 {head}\r\nConnection: close\r\n\r\n")?;
        stream.write_all(body)?;
        stream.flush()?;
        match answer {
            Some(Answer::Stalled) => stream.read_exact(&mut [0]),
            Some(Answer::Endless) => io::copy(&mut io::repeat(b' '), &mut stream).and(Ok(())),
            _ => Ok(()),
        }
    }
}
