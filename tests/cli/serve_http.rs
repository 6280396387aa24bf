//! A running server, and just enough of an HTTP client to talk to it over loopback.
//! The load benchmark uses this file too.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

pub const TOKEN: &str = "a-token-for-the-tests";
pub const OWNER: &str = "Authorization: Bearer a-token-for-the-tests";

/// `guesswork serve`, until this is dropped.
pub struct Server {
    pub process: Child,
    pub port: u16,
    /// What it printed after its address.
    pub output: BufReader<ChildStdout>,
}

pub struct Connection {
    pub stream: BufReader<TcpStream>,
    port: u16,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    headers: Vec<String>,
    pub body: String,
}

impl Server {
    /// Runs a command line that starts with `serve`, on a free port.
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.args(["--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, mut url) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        output.read_line(&mut url).unwrap();
        let port = url.trim_end().strip_prefix("http://127.0.0.1:").and_then(|p| p.parse().ok());
        let server = Self { process, port: port.unwrap_or(0), output };
        assert!(port.is_some(), "the first line is {url:?}");
        server
    }

    pub fn connect(&self) -> Connection {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Connection { stream: BufReader::new(stream), port: self.port }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Connection {
    /// Sends "METHOD /path", with `Host` and `Content-Length` unless the headers have them.
    pub fn send(&mut self, line: &str, headers: &[&str], body: &str) -> io::Result<()> {
        let usual =
            [format!("Host: 127.0.0.1:{}", self.port), format!("Content-Length: {}", body.len())];
        let is_given =
            |usual: &str| headers.iter().any(|h| h.split(':').next() == usual.split(':').next());
        let usual = usual.iter().map(String::as_str).filter(|usual| !is_given(usual));
        let head = usual.chain(headers.iter().copied()).collect::<Vec<_>>().join("\r\n");
        self.stream
            .get_mut()
            .write_all(format!("{line} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes())
    }

    pub fn receive(&mut self) -> io::Result<Reply> {
        let lines = self.stream.by_ref().lines();
        let head = lines.take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
        let headers = head.collect::<io::Result<Vec<_>>>()?;
        let status = headers.first().and_then(|line| line.split(' ').nth(1)?.parse().ok());
        let status = status.ok_or(io::ErrorKind::UnexpectedEof)?;
        let mut reply = Reply { status, headers, body: String::new() };
        let length = reply.header("content-length").and_then(|n| n.parse().ok()).unwrap_or(0);
        self.stream.by_ref().take(length).read_to_string(&mut reply.body)?;
        Ok(reply)
    }

    pub fn ask(&mut self, line: &str, headers: &[&str], body: &str) -> Reply {
        self.send(line, headers, body).and_then(|()| self.receive()).unwrap()
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), Some("application/json"), "{self:?}");
        serde_json::from_str(&self.body).unwrap()
    }
}
