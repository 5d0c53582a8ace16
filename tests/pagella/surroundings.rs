//! What stands around a server on a campus: proxies, poolers, certificates and the journal.

use std::fs::{self, Permissions};
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::campus::{
    ADMIN_TOKEN, Database, OTHELLO, Server, certify_loopback, eventually, pagella, solution,
};

/// A program that serves TLS on loopback, with a certificate that no public authority signed.
struct Service {
    child: Child,
    folder: TempDir,
    port: u16,
}

impl Service {
    fn start(command: impl FnOnce(&TempDir, u16) -> Command) -> Self {
        let folder = TempDir::new().unwrap();
        certify_loopback(folder.path());
        let free = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = free.local_addr().unwrap().port();
        drop(free);
        let mut command = command(&folder, port);
        let command = command.current_dir(&folder).stdout(Stdio::null());
        let child = command.stderr(Stdio::null()).spawn().unwrap();
        eventually("it listens", || {
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        Self {
            child,
            folder,
            port,
        }
    }

    fn certificate(&self) -> PathBuf {
        self.folder.path().join("certificate.pem")
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn gradebook_of(server: &str) -> Command {
    let mut command = pagella();
    command.args([
        "gradebook",
        "--course",
        "demo",
        "--token",
        ADMIN_TOKEN,
        "--server",
        server,
    ]);
    for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
        command.env_remove(name).env_remove(name.to_uppercase());
    }
    command
}

#[test]
fn a_server_grades_through_pgbouncer_under_a_certificate_that_the_host_trusts() {
    let database = Database::empty();
    let url = database.url();
    let (name, socket) = url
        .split_once("localhost/")
        .unwrap()
        .1
        .split_once("?host=")
        .unwrap();
    let pooler = Service::start(|folder, port| {
        let settings = format!(
            "[databases]\n{name} = host=/proc/self/fd/0 user=pagella\n[pgbouncer]\npool_mode = session\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
             default_pool_size = 50\nclient_tls_sslmode = require\n\
             client_tls_key_file = key.pem\nclient_tls_cert_file = certificate.pem\n"
        );
        fs::write(folder.path().join("pgbouncer.ini"), settings).unwrap();
        // It refuses to run as root. The socket lies below folders that it cannot enter, so it
        // gets the socket's own folder as its standard input.
        for file in ["", "key.pem", "certificate.pem", "pgbouncer.ini"] {
            fs::set_permissions(folder.path().join(file), Permissions::from_mode(0o755)).unwrap();
        }
        let mut command = Command::new("/usr/sbin/pgbouncer");
        command
            .arg("pgbouncer.ini")
            .uid(fs::metadata(socket).unwrap().uid());
        command.stdin(fs::File::open(socket).unwrap());
        command
    });
    let serve = || {
        let url = format!(
            "postgres://pagella@127.0.0.1:{}/{name}?sslmode=verify-full",
            pooler.port
        );
        let mut command = pagella();
        command.args(["serve", "--demo"]).env("DATABASE_URL", url);
        command
    };

    assert!(complaint(serve().args(["--listen", "127.0.0.1:0"])).contains("certificate"));
    let server = Server::spawn(serve().env("SSL_CERT_FILE", pooler.certificate()));

    let student = server.with_token("demo-student");
    let id = student.submit(OTHELLO, solution("accepted/plain"));
    assert_eq!(student.report(&id)["grade"], 30);
}

#[test]
fn a_command_trusts_the_hosts_certificates() {
    let site = Service::start(|_, port| {
        let mut command = Command::new("openssl");
        command.args([
            "s_server",
            "-www",
            "-key",
            "key.pem",
            "-cert",
            "certificate.pem",
        ]);
        command.args(["-accept", &format!("127.0.0.1:{port}")]);
        command
    });
    let url = format!("https://127.0.0.1:{}", site.port);

    assert!(complaint(&mut gradebook_of(&url)).contains("certificate"));
    let trusting = gradebook_of(&url)
        .env("SSL_CERT_FILE", site.certificate())
        .output();

    let page = String::from_utf8(trusting.unwrap().stdout).unwrap();
    assert!(page.contains("s_server"), "{page}");
}

#[test]
fn a_command_uses_only_the_proxy_of_its_servers_scheme() {
    let server = Server::start(&[]);
    server.create_course("demo");
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", proxy.local_addr().unwrap());
    let with = |variables: &[(&str, &str)]| {
        let mut command = gradebook_of(&server.url);
        command
            .envs(variables.iter().copied())
            .stdout(Stdio::null());
        command.stderr(Stdio::null()).spawn().unwrap()
    };
    let unusable = "socks9://127.0.0.1:1";

    let mut through = with(&[("http_proxy", &address), ("https_proxy", unusable)]);
    let mut request = [0; 7];
    proxy.accept().unwrap().0.read_exact(&mut request).unwrap();
    assert_eq!(&request, b"CONNECT");
    through.wait().unwrap();

    drop(proxy);
    for variables in [
        [("https_proxy", &address[..]), ("HTTPS_PROXY", &address[..])],
        [("http_proxy", &address[..]), ("no_proxy", "127.0.0.1")],
    ] {
        assert!(with(&variables).wait().unwrap().success(), "{variables:?}");
    }
}

#[test]
fn the_admins_first_credentials_stay_out_of_the_journal() {
    let (database, data) = (Database::new(), TempDir::new().unwrap());
    let serve = |data: &std::path::Path| {
        let mut command = pagella();
        command.args(["serve", "--data"]).arg(data);
        command
            .env("DATABASE_URL", database.url())
            .env("JOURNAL_STREAM", "8:1");
        command
    };
    fs::write(data.path().join("file"), "").unwrap();
    let mut blocked = serve(&data.path().join("file"));
    assert!(complaint(blocked.args(["--listen", "127.0.0.1:0"])).contains("--admin-file"));

    let server = Server::spawn(&mut serve(data.path()));

    let file = data.path().join("admin.txt");
    let written = fs::read_to_string(&file).unwrap();
    let secrets: Vec<_> = written
        .lines()
        .map(|line| line.rsplit(' ').next().unwrap())
        .collect();
    assert!(
        secrets
            .iter()
            .all(|secret| !server.greeting.contains(secret))
    );
    assert!(server.greeting.contains("admin.txt"));
    assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o600);
    crate::accounts::log_in(&server, "admin", secrets[0]).expect(201);
    server.with_token(secrets[1]).get("/courses").expect(200);
}
