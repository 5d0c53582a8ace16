//! What the operator can choose.

use std::env;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::StatVfsMountFlags;

use crate::{Error, Level};

/// How to set up a [`Sandbox`](crate::Sandbox).
#[derive(Clone, Debug)]
pub struct Settings {
    /// Refuse to start below this level.
    pub minimum: Level,
    /// Use no layer above this level.
    pub maximum: Level,
    /// A binary whose `main` starts with [`run_helper_if_asked`](crate::run_helper_if_asked).
    pub helper: PathBuf,
    /// Where boxes are made when there are no namespaces, and where large inputs are copied.
    pub scratch: PathBuf,
    /// A cgroup v2 folder that was delegated to this process.
    pub cgroup: Option<PathBuf>,
    /// Use nothing of Landlock that came after this version of it, as on an older kernel.
    pub landlock_abi: u8,
}

impl Default for Settings {
    fn default() -> Self {
        let scratch = [env::temp_dir(), "/tmp".into(), "/var/tmp".into()]
            .into_iter()
            .filter_map(|folder| folder.canonicalize().ok())
            .find(|folder| can_hold_boxes(folder));
        Self {
            minimum: Level::Landlock,
            maximum: Level::Cgroup,
            // Still names the running binary after an upgrade has replaced the file.
            helper: "/proc/self/exe".into(),
            scratch: scratch.unwrap_or_else(|| "/tmp".into()),
            cgroup: None,
            landlock_abi: 6,
        }
    }
}

impl Settings {
    /// The defaults, changed by `PAGELLA_SANDBOX_MINIMUM`, `PAGELLA_SANDBOX_MAXIMUM` and
    /// `PAGELLA_SANDBOX_CGROUP`.
    pub fn from_env() -> Result<Self, Error> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let level = |name, default| {
            variable(name).map_or(Ok(default), |value| value.to_string_lossy().parse())
        };
        let defaults = Self::default();
        Ok(Self {
            minimum: level("PAGELLA_SANDBOX_MINIMUM", defaults.minimum)?,
            maximum: level("PAGELLA_SANDBOX_MAXIMUM", defaults.maximum)?,
            cgroup: variable("PAGELLA_SANDBOX_CGROUP").map(PathBuf::from),
            ..defaults
        })
    }
}

/// Programs run from their box and, under root, reach it as another user.
fn can_hold_boxes(folder: &Path) -> bool {
    let unusable = StatVfsMountFlags::NOEXEC | StatVfsMountFlags::RDONLY;
    let open_to_all = |path: &Path| {
        path.metadata()
            .is_ok_and(|it| it.permissions().mode() & 0o001 != 0)
    };
    rustix::fs::statvfs(folder).is_ok_and(|mount| !mount.f_flag.intersects(unusable))
        && (!rustix::process::geteuid().is_root() || folder.ancestors().all(open_to_all))
}
