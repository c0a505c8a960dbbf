//! Installing packs from links, through the real UI and the command line. Every link leads to a server of the test's own.

use std::path::Path;
use std::rc::Rc;

use serde_json::json;
use sheaf_core::packs::Package;
use sheaf_core::packs::download::Downloader;
use sheaf_core::store::Theme;
use sheaf_engine::export::release_integrity;
use sheaf_test_support::release;

use crate::installing::{installed, npm_package};
use crate::support::{starter, write};
use crate::tls_server::{Answer, Server};
use crate::window::Window;

fn trusting(server: &Server) -> Window {
    Window::start(Rc::new(tempfile::tempdir().unwrap()), Theme::Dark, |workspace| {
        workspace.download_with(Downloader::trusting_only(server.certificate.der()));
    })
}

fn on_packs_screen(server: &Server) -> Window {
    let mut window = trusting(server);
    window.click("Packs");
    window
}

fn download(window: &mut Window, link: &str) {
    window.type_in("Link to a pack", link);
    window.click("Download and install");
}

/// The starter pack as npm has it, and its release's integrity.
fn package_in(folder: &Path) -> (Vec<u8>, String) {
    let file = folder.join("game.tgz");
    npm_package(&starter(folder), &file);
    (std::fs::read(&file).unwrap(), release_integrity(&Package::read(&file).unwrap().source.release).to_string())
}

fn other_integrity() -> String {
    release_integrity(&json!({})).to_string()
}

#[test]
fn a_package_and_a_release_are_installed_from_their_links() {
    let server = Server::start();
    let mut window = on_packs_screen(&server);
    let (package, integrity) = package_in(window.folder.path());
    let moved = server.serve("latest", Answer::Redirect(server.serve("game.tgz", Answer::File(package))));
    window.type_in("Link to a pack", &format!(" {moved}?token=secret#{integrity} "));
    assert_eq!(server.connections(), 0, "pasting alone fetches nothing");
    window.press(egui::Key::Enter);
    window.until_it_sees("Installed My game 0.1.0.");
    window.sees(&format!("Installed from {moved}"));
    let note = std::fs::read_to_string(window.path("home/packs/pack-my-game-0.1.0/installed.json")).unwrap();
    assert!(note.contains(&integrity) && !note.contains("secret"), "{note}");

    download(&mut window, &server.serve("release.json", Answer::File(release("small", &[], "{}").to_string().into())));
    window.until_it_sees("Installed small 0.1.0.");
    let asked = server.connections();
    let window = window.restart();
    assert_eq!(installed(window.folder.path()), ["my-game 0.1.0", "small 0.1.0"]);
    assert_eq!(server.connections(), asked);
}

#[test]
fn a_pack_that_fails_its_integrity_is_not_installed() {
    let server = Server::start();
    let mut window = on_packs_screen(&server);
    let (package, integrity) = package_in(window.folder.path());
    let link = server.serve("game.tgz", Answer::File(package));
    download(&mut window, &format!("{link} {}", other_integrity()));
    window.until_it_sees("doesn’t match its integrity");
    window.type_in("Integrity", "sha512-AAAA");
    download(&mut window, &link);
    window.sees("npm’s “sha512-” is another hash");
    window.type_in("Integrity", &other_integrity());
    download(&mut window, &format!("{link}#{integrity}"));
    window.until_it_sees("doesn’t match its integrity");
    assert!(!window.path("home/packs").exists());
    window.type_in("Integrity", &integrity);
    download(&mut window, &link);
    window.until_it_sees("Installed My game 0.1.0.");
}

#[test]
fn plain_http_is_never_contacted() {
    let server = Server::start();
    let plain = Server::start();
    let http = plain.link("game.tgz").replace("https:", "http:");
    let mut window = on_packs_screen(&server);
    download(&mut window, &http);
    window.sees("Sheaf downloads only from https links");
    download(&mut window, &server.serve("moved", Answer::Redirect(http)));
    window.until_it_sees("leads on to an address that isn’t https");
    assert_eq!(plain.connections(), 0);
}

#[test]
fn a_download_that_goes_wrong_says_how_and_installs_nothing() {
    let server = Server::start();
    let stranger = Server::start();
    let mut window = on_packs_screen(&server);
    let pack = || Answer::File(release("small", &[], "{}").to_string().into());
    for (link, words) in [
        ("my game".into(), "Paste a whole link"),
        (server.link("absent"), "(status 404)"),
        (stranger.serve("release.json", pack()), "a certificate that this computer doesn’t trust"),
        (server.serve("page", Answer::File(b"<!DOCTYPE html><html></html>".into())), "of the type HTML"),
        (server.serve("short", Answer::CutShort(1 << 20)), "broke off"),
        (server.serve("huge", Answer::CutShort(1 << 30)), "huge is larger than 32 MB"),
        (server.serve("endless", Answer::Endless), "endless is larger than 32 MB"),
        (server.serve("loop", Answer::Redirect(server.link("loop"))), "can’t be reached"),
    ] {
        download(&mut window, &link);
        window.until_it_sees(words);
    }
    assert!(!window.path("home/packs").exists());
}

#[test]
fn the_window_goes_on_during_a_download_which_shows_its_progress_and_can_be_cancelled() {
    let server = Server::start();
    let mut window = on_packs_screen(&server);
    download(&mut window, &server.serve("slow", Answer::Stalled));
    window.until_it_sees("Downloading: 100 of 200 kB");
    window.click("Download and install");
    window.click("Settings");
    window.sees("Paper size");
    window.click("Cancel installing");
    window.sees("Cancelled. The pack was not installed.");
    window.does_not_see("Downloading");
    assert_eq!(server.connections(), 1);
    window.drop_file(&starter(window.folder.path()));
    assert_eq!(installed(window.folder.path()), ["my-game 0.1.0"]);
}

#[test]
fn the_link_in_an_export_is_fetched_only_when_asked_and_held_to_its_integrity() {
    let server = Server::start();
    let mut window = trusting(&server);
    let (package, integrity) = package_in(window.folder.path());
    let link = server.serve("game", Answer::File(release("my-game", &[], "{}").to_string().into()));
    let pin = json!({ "id": "my-game", "version": "0.1.0" });
    let export = json!({
        "specVersion": "0.4.0",
        "characters": [{ "specVersion": "0.4.0", "id": "ansa", "packs": [pin] }],
        "packs": [{ "id": "my-game", "version": "0.1.0", "url": link, "integrity": integrity }],
    });
    write(&window.path("ansa.json"), export.to_string());
    window.drop_file(&window.path("ansa.json"));
    window.sees(&format!("The export links to {link}"));
    assert_eq!(server.connections(), 0);
    window.click("Download my-game 0.1.0");
    window.until_it_sees("doesn’t match its integrity");
    server.serve("game", Answer::File(release("another", &[], "{}").to_string().into()));
    window.click("Download my-game 0.1.0");
    window.until_it_sees("isn’t my-game 0.1.0, which the export needs");
    server.serve("game", Answer::File(package));
    window.click("Download my-game 0.1.0");
    window.until_it_sees("You have this pack.");
    window.click("Add the characters");
    window.sees("Supply 4");
}

#[test]
fn a_link_is_pasted_for_a_pack_that_an_export_only_names() {
    let server = Server::start();
    let mut window = trusting(&server);
    let pins = json!([{ "id": "my-game", "version": "0.1.0" }]);
    let ansa = json!({ "specVersion": "0.4.0", "id": "ansa", "packs": pins });
    write(
        &window.path("ansa.json"),
        json!({ "specVersion": "0.4.0", "characters": [ansa], "packs": pins }).to_string(),
    );
    window.drop_file(&window.path("ansa.json"));
    window.sees("Ask the sender for it");
    let link = server.serve("game", Answer::File(package_in(window.folder.path()).0));
    window.type_in("Link to my-game 0.1.0", &link);
    window.press(egui::Key::Enter);
    window.until_it_sees("You have this pack.");
}

/// Only Linux takes the certificates to trust from the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_command_line_installs_from_a_link() {
    use crate::installing::{at_home, finish};

    let server = Server::start();
    let stranger = Server::start();
    let folder = tempfile::tempdir().unwrap();
    let (package, integrity) = package_in(folder.path());
    let link = server.serve("game.tgz", Answer::File(package.clone()));
    write(&folder.path().join("trusted.pem"), server.certificate.pem());
    let install = |link: &str, integrity: &str| {
        let mut process = at_home(folder.path());
        for name in ["SSL_CERT_DIR", "ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"]
        {
            process.env_remove(name);
        }
        finish(process.env("SSL_CERT_FILE", folder.path().join("trusted.pem")).args([
            "install",
            link,
            "--integrity",
            integrity,
        ]))
    };
    for ((status, printed), words) in [
        (install(&link, &other_integrity()), "doesn’t match its integrity"),
        (install(&link.replace("https:", "http:"), &integrity), "only from https links"),
        (install(&stranger.serve("game.tgz", Answer::File(package)), &integrity), "doesn’t trust"),
    ] {
        assert!(status == 1 && printed.contains(words), "{printed}");
    }
    assert_eq!(installed(folder.path()), [""; 0]);
    assert_eq!(install(&link, &integrity), (0, "Installed My game 0.1.0.\n".into()));
    assert_eq!(installed(folder.path()), ["my-game 0.1.0"]);
}
