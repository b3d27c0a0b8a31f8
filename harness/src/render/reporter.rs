//! Takes each program's report as it comes, and writes the whole in the chosen format. What must
//! wait for the end waits in a file, so memory does not grow with the number of programs.

use std::io::{self, Read, Seek, Write};

use tempfile::SpooledTempFile;

use super::Format;
use super::invocation::Invocation;
use super::json::JsonReport;
use super::junit::JunitReport;
use super::terminal::{Layout, TextReport};
use crate::finding::fault::FileFault;
use crate::model::Status;
use crate::suite::{ProgramReport, Report, Totals};

pub trait ReportFormat {
    fn add(&mut self, program: &ProgramReport) -> io::Result<()>;
    fn finish(&mut self, totals: &Totals) -> io::Result<()>;
}

pub struct Reporter {
    format: Box<dyn ReportFormat>,
    pub totals: Totals,
}

impl Reporter {
    pub fn new(format: Format, layout: Layout, invocation: Invocation) -> Self {
        let format: Box<dyn ReportFormat> = match format {
            Format::Text => Box::new(TextReport::new(layout, invocation)),
            Format::Json => Box::new(JsonReport::default()),
            Format::Junit => Box::new(JunitReport::new(invocation)),
        };
        Self { format, totals: Totals::start() }
    }

    pub fn add(&mut self, report: Report) {
        for program in &report.programs {
            self.totals.add(program);
            let written = self.format.add(program);
            self.totals
                .add_faults(written.err().map(|cause| FileFault::Stdout(cause.into()).into()));
        }
        self.totals.add_faults(report.faults);
    }

    pub fn finish(mut self) -> Status {
        self.totals.close();
        match self.format.finish(&self.totals) {
            Ok(()) => self.totals.status(),
            Err(cause) => {
                super::error(&FileFault::Stdout(cause.into()));
                Status::Unusable
            }
        }
    }
}

/// Text that is printed later.
pub struct Spool(SpooledTempFile);

impl Default for Spool {
    fn default() -> Self {
        Self(SpooledTempFile::new(1 << 20))
    }
}

impl Spool {
    pub fn push(&mut self, text: &str) -> io::Result<()> {
        self.0.write_all(text.as_bytes())
    }

    pub fn print(&mut self) -> io::Result<()> {
        self.0.rewind()?;
        let mut chunk = vec![0; 1 << 16];
        while let size @ 1.. = self.0.read(&mut chunk)? {
            super::print(&chunk[..size]);
        }
        Ok(())
    }
}
