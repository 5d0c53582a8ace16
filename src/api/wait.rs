use std::time::Duration;

use serde::Deserialize;
use utoipa::IntoParams;

use crate::error::{Error, Result};

/// How long a request may wait for work in the background.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wait {
    /// Seconds to wait for the end. More than 300 counts as 300.
    #[param(minimum = 0)]
    wait: Option<f64>,
}

impl Wait {
    pub fn duration(&self) -> Result<Duration> {
        Duration::try_from_secs_f64(self.wait.unwrap_or(0.0).clamp(f64::MIN, 1e9))
            .map_err(|_| Error::Invalid("`wait` is a number of seconds, 0 or more.".into()))
    }
}
