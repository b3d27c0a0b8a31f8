//! Windows: job objects. The stack cannot be set here; `languages.toml` sets it at link time.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io;
use std::mem::{forget, zeroed};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, GetCurrentProcess, WaitForSingleObject,
};

use super::End;
use super::clipboard::Clipboard;
use super::runner::Wake;
use crate::finding::{Signal, SignalCause};
use crate::model::Limits;

pub const PLATFORM: &str = if cfg!(target_env = "msvc") { "windows-msvc" } else { "windows-gnu" };
pub const END_OF_INPUT: &str = "Ctrl-Z, Enter";
pub const CLIPBOARDS: &[Clipboard] = &[Clipboard { command: &["clip"], wants_utf16: true }];

/// The harness's own executable, out of reach of the console's Ctrl-C.
pub fn detached_harness() -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW);
    Ok(command)
}

/// Puts the runner in a job of its own, so that whatever it starts dies with it.
pub fn become_supervisor() -> io::Result<()> {
    let job = new_job()?;
    // SAFETY: both handles are valid. The error mode keeps a crash from opening a dialogue.
    unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        succeeded(AssignProcessToJobObject(job.as_raw_handle(), GetCurrentProcess()))?;
    }
    // Closing the handle would kill the runner itself.
    forget(job);
    Ok(())
}

/// A job whose processes are killed when its handle closes.
fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: the handle is new and ours, and the structure is the one that its class names.
    unsafe {
        let handle = CreateJobObjectW(null(), null());
        succeeded((!handle.is_null()).into())?;
        let job = OwnedHandle::from_raw_handle(handle);
        let mut limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION = zeroed();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        succeeded(SetInformationJobObject(handle, class, (&raw const limits).cast(), size))?;
        Ok(job)
    }
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// A running program, in a job with whatever it starts.
pub struct Program {
    child: Child,
    job: OwnedHandle,
}

impl Program {
    /// Every limit is enforced by sampling, so none is needed here.
    pub fn spawn(command: &mut Command, _: &Limits) -> io::Result<Self> {
        let job = new_job()?;
        let child = command.spawn()?;
        // SAFETY: both handles are valid. This fails only if the program has already exited.
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
        Ok(Self { child, job })
    }

    pub fn wait(&self, at_most: Duration) -> Wake {
        let (process, pipe) = (self.child.as_raw_handle(), io::stdin().as_raw_handle());
        // SAFETY: both handles are valid, and the peek asks for no data.
        unsafe {
            if WaitForSingleObject(process, at_most.as_millis() as u32) != status::WAIT_TIMEOUT {
                Wake::Exited
            } else if PeekNamedPipe(pipe, null_mut(), 0, null_mut(), null_mut(), null_mut()) == 0 {
                Wake::HarnessGone
            } else {
                Wake::Tick
            }
        }
    }

    /// The CPU time of the job, and the peak working set of the program itself.
    pub fn sample(&self) -> (Duration, u64) {
        // SAFETY: all zeroes is valid for both structures, and each call is told their size.
        let (times, memory) = unsafe {
            let mut times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION = zeroed();
            let (class, size) = (JobObjectBasicAccountingInformation, size_of_val(&times) as u32);
            let job = self.job.as_raw_handle();
            QueryInformationJobObject(job, class, (&raw mut times).cast(), size, null_mut());
            let mut memory: PROCESS_MEMORY_COUNTERS = zeroed();
            let size = size_of_val(&memory) as u32;
            GetProcessMemoryInfo(self.child.as_raw_handle(), &mut memory, size);
            (times, memory)
        };
        let cpu = Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime) as u64 * 100);
        (cpu, memory.PeakWorkingSetSize as u64)
    }

    /// How long it has waited for a core, which the system does not tell.
    pub fn time_queued(&self) -> Duration {
        Duration::ZERO
    }

    /// Kills what is left, and gives the program's end, CPU time and peak memory.
    pub fn finish(mut self) -> io::Result<(End, Duration, u64)> {
        // SAFETY: the handle is valid.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        self.child.kill().ok();
        let code = self.child.wait()?.code().unwrap_or(1);
        let is_exception = code as u32 >> 28 == 0xc;
        let (cpu, memory) = self.sample();
        Ok((if is_exception { End::Signal(code) } else { End::Exit(code) }, cpu, memory))
    }
}

pub fn signal(exception: i32) -> Signal {
    let cause = match exception {
        status::STATUS_ACCESS_VIOLATION => Some(SignalCause::InvalidAccess),
        status::STATUS_STACK_OVERFLOW => Some(SignalCause::StackOverflow),
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => Some(SignalCause::Arithmetic),
        status::STATUS_ILLEGAL_INSTRUCTION => Some(SignalCause::IllegalInstruction),
        status::STATUS_STACK_BUFFER_OVERRUN => Some(SignalCause::Abort),
        _ => None,
    };
    Signal { name: format!("{exception:#X}"), cause }
}

pub fn nameless_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn is_executable(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}

/// The temporary folder is the user's own on Windows.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// One word of a command that the user may paste into cmd or PowerShell.
pub fn quote(word: &str) -> Cow<'_, str> {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || r"-_./\:=".contains(c));
    if is_plain { word.into() } else { format!("\"{word}\"").into() }
}
