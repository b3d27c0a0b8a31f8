//! What an import could not use.

use std::time::Duration;

use super::Fault;
use crate::model::ShownPath;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ImportNote {
    Unusable(Fault),
    NoAnswer { input: ShownPath },
    NoOutputFile { folder: ShownPath },
    KattisOutputValidator,
    KattisInputValidators,
    OtherLimits { problem: String, time: Duration, memory: u64 },
}
