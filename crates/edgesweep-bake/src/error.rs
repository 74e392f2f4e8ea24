//! Why a file could not be baked.

use std::fmt::{self, Display};

/// Why a file could not be baked. The message names the file, and the layer, object or line.
///
/// `Debug` prints the same message, so that a `build.rs` can return it from `main`.
pub struct Error(pub(crate) String);

pub(crate) type Result<T> = std::result::Result<T, Error>;

macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::error::Error(format!($($message)*)))
    };
}
pub(crate) use refuse;

/// Puts a place in front of an error's message.
pub(crate) trait Locate<T> {
    fn at(self, place: impl Display) -> Result<T>;
}

impl<T, E: Display> Locate<T> for std::result::Result<T, E> {
    fn at(self, place: impl Display) -> Result<T> {
        self.map_err(|cause| Error(format!("{place}: {cause}")))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The parsers' messages quote the file as it is.
        f.write_str(&self.0.replace(char::is_control, " "))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
