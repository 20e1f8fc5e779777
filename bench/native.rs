//! Times the crate on the folders and route tables that `bench/native.ts` writes.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use renox_artifact::serving::HostTable;
use renox_artifact::{Compression, Digest, Options, Tree, load_folder, pack, validate, validate_tarball};

type Outcome = Result<(), Box<dyn Error>>;

/// The median milliseconds of each task, run in turn for three seconds. A task says whether its input was accepted.
fn race<const N: usize>(tasks: [&dyn Fn() -> bool; N]) -> [f64; N] {
    let (started, mut times) = (Instant::now(), [const { Vec::new() }; N]);
    while started.elapsed() < Duration::from_secs(3) || times.iter().any(|times| times.len() < 5) {
        for (task, times) in tasks.iter().zip(&mut times) {
            let start = Instant::now();
            assert!(task(), "the workload was refused");
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort_unstable();
        times.get(times.len() / 2).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    })
}

fn time_folder(folder: &Path) -> Outcome {
    let hash = Tree::read_folder(folder)?.content_hash().ok_or("the folder has no hash")?.to_string();
    let files = load_folder(folder, &hash, None)?.into_files();
    let (tar, tgz) = (pack(&files, Compression::None)?, pack(&files, Compression::Gzip)?);
    let floor = || {
        files.values().for_each(|bytes| _ = black_box(Digest::of(bytes)));
        let documents = ["manifest.json", "public.json"].into_iter().filter_map(|name| files.get(name));
        documents.map(|json| serde_json::from_slice::<serde_json::Value>(json)).all(|value| value.is_ok())
    };
    let streamed = |tarball: &[u8]| validate_tarball(tarball, &Options::default()).is_ok_and(|report| report.ok);
    let [floor, others @ ..] = race([
        &floor,
        &|| validate(&files, &Options::shallow()).ok,
        &|| validate(&files, &Options::default()).ok,
        &|| streamed(&tar),
        &|| streamed(&tgz),
    ]);
    let cells = others.map(|ms| format!("{ms:.1} ms ({:.2}×)", ms / floor));
    println!("| {} | {floor:.1} ms | {} |", folder.file_name().unwrap_or_default().display(), cells.join(" | "));
    Ok(())
}

fn main() -> Outcome {
    let paths: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let (tables, folders): (Vec<&Path>, Vec<&Path>) = paths.iter().map(Path::new).partition(|path| path.is_file());
    println!("\nWarm validate, native\n\n| Workload | Floor | `deep: false` | Every check | As tar | As tgz |");
    println!("| --- | --- | --- | --- | --- | --- |");
    folders.into_iter().try_for_each(time_folder)?;
    for table in tables {
        let json = std::fs::read(table)?;
        let [ms] = race([&|| HostTable::parse(&json).is_ok()]);
        println!("\nA host table of {} entries: {ms:.0} ms", table.file_stem().unwrap_or_default().display());
    }
    Ok(())
}
