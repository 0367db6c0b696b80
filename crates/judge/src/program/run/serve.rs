//! The launcher process: it takes jobs from its judge until the judge is gone.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use super::launcher::Launcher;
use super::protocol::{self, StartError};
use super::supervise::Supervisor;
use crate::system::{Socket, socket_on_stdin};

impl Launcher {
    /// Runs the jobs that come on stdin. Once the judge has hung up, even by being killed, it
    /// ends the running job and removes the folder `scratch`.
    ///
    /// # Errors
    /// If this process was not started by a judge, or the connection fails.
    pub fn serve(scratch: &Path) -> io::Result<()> {
        // Only a judge passes a socket. Started in any other way, this must remove nothing.
        let judge = socket_on_stdin()?;
        if !super::connection::is_scratch(scratch) {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        let served = run_jobs(&judge);
        served.and(super::workspace::remove(scratch))
    }
}

fn run_jobs(judge: &Socket) -> io::Result<()> {
    let mut supervisor = Supervisor::new();
    let mut requests = BufReader::new(judge);
    let mut replies = BufWriter::new(judge);
    let mut line = String::new();
    loop {
        line.clear();
        if requests.read_line(&mut line)? == 0 {
            return Ok(());
        }
        if line.trim().is_empty() {
            continue; // The cancellation of a job that has ended since.
        }
        let job = serde_json::from_str(&line)?;
        let exit = match &mut supervisor {
            Ok(it) => {
                it.run(&job, &requests, &mut replies).map_err(|cause| StartError::from(&cause))
            }
            Err(cause) => Err(StartError::from(&*cause)),
        };
        protocol::write_frame(&mut replies, protocol::EXIT, &serde_json::to_vec(&exit)?)?;
        replies.flush()?;
    }
}
