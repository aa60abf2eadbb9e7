//! An HTTP server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

pub(crate) struct Server {
    pub url: String,
    /// The head of each request, in lower case.
    pub requests: Arc<Mutex<Vec<String>>>,
}

impl Server {
    /// `answer` is given the path and this server's address, and returns the response. Nothing, and it hangs.
    pub(crate) fn answering(answer: impl Fn(&str, &str) -> Option<Vec<u8>> + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let (url, requests) = (server.url.clone(), server.requests.clone());
        std::thread::spawn(move || {
            let mut unanswered = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let head: Vec<_> =
                    BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
                requests.lock().unwrap().push(head.join("\n").to_lowercase());
                match answer(head[0].split(' ').nth(1).unwrap(), &url) {
                    Some(response) => drop(stream.write_all(&response)),
                    None => unanswered.push(stream),
                }
            }
        });
        server
    }
}
