//! knockon beside its rivals, as whole processes in one run. `docs/speed.md` has the method.
//!
//! ```sh
//! cargo bench --bench race -- --help
//! ```

mod check;
mod grade;
mod heats;
mod inspect;
mod recorded;
mod runner;
mod shapes;
mod solver;
mod tables;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;

#[derive(Clone, Parser)]
struct Args {
    /// Run only the heats whose names start with one of these
    names: Vec<String>,
    /// A further rival, which reads standard input. PROBLEM is accordion, zuma or final
    #[arg(long, value_name = "PROBLEM=PATH", value_parser = rival)]
    rival: Vec<(String, PathBuf)>,
    /// An older knockon, to race in every heat
    #[arg(long, value_name = "PATH")]
    release: Option<PathBuf>,
    /// Solvitaire's executable, to race the solver
    #[arg(long, value_name = "PATH")]
    solvitaire: Option<PathBuf>,
    /// How often each program is timed
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
    /// Be the rival that does nothing but write this many bytes.
    #[arg(long, hide = true)]
    bare_write: Option<usize>,
}

impl Args {
    fn wants(&self, heat: &str) -> bool {
        self.names.is_empty() || self.names.iter().any(|name| heat.starts_with(name))
    }
}

fn rival(text: &str) -> Result<(String, PathBuf)> {
    let is_known = |(problem, _): &(&str, _)| ["accordion", "zuma", "final"].contains(problem);
    let (problem, path) =
        text.split_once('=').filter(is_known).context("expected, for example, zuma=./a.out")?;
    Ok((problem.into(), path.into()))
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(bytes) = args.bare_write {
        return bare_write(bytes);
    } else if args.bench {
        println!("instruction set: {:?}", knockon::InstructionSet::current());
        heats::run(&args)?;
        recorded::run(&args)?;
        solver::run(&args)?;
        check::run(&args)?;
        inspect::run(&args)?;
        grade::run(&args)?;
    }
    Ok(())
}

fn bare_write(bytes: usize) -> Result<()> {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
    // It ends a line, so that standard output passes it on whole.
    let block = vec![b'\n'; 256 << 10];
    for start in (0..bytes).step_by(block.len()) {
        io::stdout().write_all(&block[..block.len().min(bytes - start)])?;
    }
    Ok(())
}
