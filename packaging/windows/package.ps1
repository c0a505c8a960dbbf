# Builds target/packages/sheaf-VERSION-windows-x64.zip, which holds one program that needs no installing.
$ErrorActionPreference = 'Stop'
Set-Location "$PSScriptRoot/../.."

# With the C runtime inside, it needs no Visual C++ redistributable.
$env:RUSTFLAGS = '-C target-feature=+crt-static'
cargo build --profile dist --locked --target x86_64-pc-windows-msvc
if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }

$program = 'target/x86_64-pc-windows-msvc/dist/sheaf.exe'
# The pipe makes PowerShell wait for a program that has no console of its own.
$version = (& $program --version | Out-String).Trim().Split(' ')[1]
if (-not $version) { throw 'sheaf --version printed nothing' }

New-Item -ItemType Directory -Force target/packages | Out-Null
Compress-Archive -Force -Path $program, LICENSE, assets/third-party.txt `
    -DestinationPath "target/packages/sheaf-$version-windows-x64.zip"
