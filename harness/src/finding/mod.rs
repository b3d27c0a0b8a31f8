//! All that the engine has to say, as data. `render::words` makes the sentences.

mod event;
pub mod fault;
mod note;
mod reason;

pub use self::event::{Event, Listener};
pub use self::fault::{Fault, Result, require};
pub use self::note::{BrokenRule, Defect, ImportNote, Note};
pub use self::reason::{
    CompileError, Exception, Mismatch, Panic, Reason, Signal, SignalCause, Stream,
};
