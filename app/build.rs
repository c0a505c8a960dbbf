//! Gives the Windows program its file icon.

use std::env;
use std::path::Path;

fn main() -> Result<(), env::VarError> {
    println!("cargo::rerun-if-changed=../packaging/windows/sheaf.ico");
    // The resource compiler comes with the Windows SDK, so a build made on another system has no file icon.
    if cfg!(windows) && env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        let icon = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../packaging/windows/sheaf.ico");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(&icon.to_string_lossy()).set("ProductName", "Sheaf").set("FileDescription", "Sheaf");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program has no file icon: {error}");
        }
    }

    Ok(())
}
