//! Reads an artifact from a folder, without following a link or opening anything but a regular file.

use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::admission::{admit, admit_walk, is_enterable, shared_files, sole_build};
use super::received::Received;
use super::{Irregular, Origin, ReadFailure};
use crate::base::digest_all;

pub(crate) fn read(folder: &Path) -> Result<Received, ReadFailure> {
    let root = find_root(folder.canonicalize()?)?;
    let mut origin =
        Origin { folder_name: root.file_name().map(|name| name.to_string_lossy().into_owned()), ..Origin::default() };
    let files = walk(&root, &mut origin)?;
    admit(files.len(), files.iter().fold(0, |sum, (_, metadata)| metadata.len().saturating_add(sum)), &|| {
        files.iter().map(|(path, _)| path.clone()).collect()
    })?;

    let (linked, links): (Vec<_>, Vec<_>) =
        files.iter().filter_map(|(path, metadata)| Some((path, hard_links(metadata)?))).unzip();
    let shared = linked.into_iter().zip(shared_files(&links)).filter(|(_, is_shared)| *is_shared);
    origin.irregular.extend(shared.map(|(path, _)| (path.clone(), Irregular::SharedFile)));

    let contents =
        files.iter().map(|(path, metadata)| read_file(&root.join(path), metadata)).collect::<io::Result<Vec<_>>>()?;
    let digests = digest_all(&contents.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let listed =
        files.into_iter().zip(digests).map(|((path, metadata), digest)| (path, metadata.len(), digest)).collect();
    Ok(Received { listed, bytes: contents.into_iter().map(Some).collect(), origin })
}

fn find_root(folder: PathBuf) -> Result<PathBuf, ReadFailure> {
    let (mut files, mut folders) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(&folder)? {
        let entry = entry?;
        let names = if entry.file_type()?.is_dir() { &mut folders } else { &mut files };
        names.push(entry.file_name().to_string_lossy().into_owned());
        admit_walk(files.len(), folders.len())?;
    }
    Ok(sole_build(&files, &folders).map_or_else(|| folder.clone(), |name| folder.join(name)))
}

fn walk(root: &Path, origin: &mut Origin) -> Result<Vec<(String, Metadata)>, ReadFailure> {
    let (mut files, mut pending, mut folders) = (Vec::new(), vec![String::new()], 0);
    while let Some(prefix) = pending.pop() {
        for entry in fs::read_dir(root.join(&prefix))? {
            let entry = entry?;
            let (name, metadata) = (entry.file_name(), entry.metadata()?);
            let path = format!("{prefix}{}", name.to_string_lossy());
            match metadata.file_type() {
                _ if name.to_str().is_none() => origin.irregular.push((path, Irregular::NameNotUtf8)),
                kind if kind.is_file() => files.push((path, metadata)),
                kind if kind.is_symlink() => origin.irregular.push((path, Irregular::Link)),
                kind if !kind.is_dir() => origin.irregular.push((path, Irregular::Special)),
                _ if !is_enterable(&path) => origin.irregular.push((path, Irregular::FolderTooDeep)),
                _ => {
                    folders += 1;
                    pending.push(path + "/");
                }
            }
            admit_walk(files.len() + origin.irregular.len(), folders)?;
        }
    }
    Ok(files)
}

/// Reads the very file that was listed, even if something else has taken its name since.
fn read_file(path: &Path, listed: &Metadata) -> io::Result<Vec<u8>> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NOFOLLOW | libc::O_NONBLOCK);
    let file = options.read(true).open(path)?;
    let opened = file.metadata()?;
    let mut bytes = Vec::with_capacity(usize::try_from(listed.len()).unwrap_or(0) + 1);
    if opened.is_file() && identity(&opened) == identity(listed) {
        file.take(listed.len() + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 == listed.len() {
            return Ok(bytes);
        }
    }
    Err(io::Error::other("the folder changed while it was read"))
}

/// The file's identity and its number of names, if it has several.
fn hard_links(metadata: &Metadata) -> Option<(String, u64)> {
    identity(metadata)
        .filter(|&(.., links)| links > 1)
        .map(|(device, inode, links)| (format!("{device}:{inode}"), links))
}

#[cfg(unix)]
fn identity(metadata: &Metadata) -> Option<(u64, u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((metadata.dev(), metadata.ino(), metadata.nlink()))
}

/// The standard library has no stable way to ask Windows.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> Option<(u64, u64, u64)> {
    None
}
