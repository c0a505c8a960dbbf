//! How long, and how much memory, it takes to refuse what is past a limit. Each is tried in a process of its own.

use std::path::Path;
use std::time::Instant;

use sheaf_core::store::Portrait;

const PROBE: &str = "SHEAF_REFUSE";

pub fn is_a_probe() -> bool {
    let Ok(file) = std::env::var(PROBE) else { return false };
    let started = Instant::now();
    let is_refused = match Path::new(&file).extension().and_then(|extension| extension.to_str()) {
        Some("png") => Portrait::import(file.as_ref()).is_err(),
        Some("dice") => sheaf_core::typed::read_dice(&std::fs::read_to_string(&file).unwrap()).is_err(),
        _ => sheaf_tests::sheaf(&["--pack", &file, "call"], "").status != std::process::ExitCode::SUCCESS,
    };
    assert!(is_refused);
    println!("{:.0} ms, {:.0} MB", started.elapsed().as_secs_f64() * 1000.0, super::window::memory("VmHWM:"));
    true
}

fn bomb() -> Vec<u8> {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for number in 0..20 {
        let mut header = tar::Header::new_gnu();
        header.set_size(30 << 20);
        tar.append_data(&mut header, format!("package/dist/{number}.json"), &vec![b' '; 30 << 20][..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

fn wide_picture() -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(20_000, 4000).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn refusals() {
    let aliases = (1..40)
        .fold("a0: &a0 [x, x]\n".to_string(), |text, n| format!("{text}a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1));
    let cases: [(&str, Vec<u8>); 9] = [
        ("size.json", vec![b' '; 200 << 20]),
        ("values.json", format!("[{}1]", "1,".repeat(15_000_000)).into()),
        ("values.yaml", "- a\n".repeat(7_000_000).into()),
        ("nesting.json", format!("{{\"a\":{}", "[".repeat(900_000)).into()),
        ("nesting.yaml", format!("a: {}", "[".repeat(900_000)).into()),
        ("aliases.yaml", aliases.into()),
        ("archive.tgz", bomb()),
        ("picture.png", wide_picture()),
        ("many.dice", "999999999d999999999".into()),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in cases {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        let probe = std::process::Command::new(std::env::current_exe().unwrap())
            .env(PROBE, folder.path().join(name))
            .output()
            .unwrap();
        print!("refusing {name}: {}{}", String::from_utf8_lossy(&probe.stdout), String::from_utf8_lossy(&probe.stderr));
    }
}
