//! Confinement on macOS: `sandbox-exec`, with a profile that denies all that it does not name.

use std::ffi::OsString;
use std::fmt::Write;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Role;

const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
(allow file-read* file-map-executable
    (literal "/" "/dev/random" "/dev/urandom" "/dev/zero")
    (subpath "/System/Library" "/System/Cryptexes" "/System/Volumes/Preboot/Cryptexes"
        "/Library/Apple" "/Library/Developer" "/Library/Java" "/Applications/Xcode.app"
        "/private/var/db/dyld" "/private/var/db/timezone" "/private/var/select" (param "FOLDER")))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-write* (subpath (param "FOLDER")))
"#;

/// A command for `program` that may write in `folder`, and read that and the `readable` paths.
pub fn confined(
    program: &Path,
    folder: &Path,
    role: Role,
    readable: Vec<PathBuf>,
) -> io::Result<Command> {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    // Paths go in as parameters, so none needs quoting. The sandbox knows only real paths.
    let mut define = |name: &str, path: PathBuf| {
        command.arg("-D").arg(OsString::from_iter([name.as_ref(), "=".as_ref(), path.as_os_str()]));
    };
    let mut profile = PROFILE.to_owned();
    define("FOLDER", folder.canonicalize()?);
    for (index, path) in readable.iter().filter_map(|it| it.canonicalize().ok()).enumerate() {
        define(&format!("READ{index}"), path);
        let place = format!("(subpath (param \"READ{index}\"))");
        let _ = writeln!(profile, "(allow file-read* file-map-executable {place})");
    }
    // Nothing here keeps a child in its process group, so a program may start none.
    profile += match role {
        Role::Program => "(deny file-write-unlink)",
        Role::Probe => "(allow process-fork) (deny file-write-unlink)",
        Role::Compiler | Role::Lookup => "(allow process-fork)",
    };
    command.arg("-p").arg(profile).arg(program);
    Ok(command)
}
