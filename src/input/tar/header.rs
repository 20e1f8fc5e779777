//! What a header and the extensions before it say of an entry (T1).

use tar::{EntryType, Header};

use super::{Verdict, placed, refusal};
use crate::base::{Draft, Rule};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    File,
    Folder,
    Extension(Extension),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extension {
    Pax,
    GlobalPax,
    LongName,
    LongLink,
}

const SPARSE: (&str, &str) = ("a sparse file", "run GNU tar without --sparse, or bsdtar with --no-read-sparse");

pub(super) fn checksum_holds(header: &Header) -> bool {
    let sum = |bytes: &[u8]| bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>();
    // The checksum's own field counts as spaces.
    let actual = sum(header.as_bytes()) - sum(&header.as_old().cksum) + sum(&[b' '; 8]);
    header.cksum().is_ok_and(|stated| stated == actual)
}

pub(super) fn kind(header: &Header, name: &[u8]) -> Verdict<Kind> {
    const LEAVE_OUT: &str = "leave it out of the tarball";
    let unknown;
    let (what, help) = match header.entry_type() {
        EntryType::Regular => return Ok(Kind::File),
        EntryType::Directory => return Ok(Kind::Folder),
        EntryType::XHeader => return Ok(Kind::Extension(Extension::Pax)),
        EntryType::XGlobalHeader => return Ok(Kind::Extension(Extension::GlobalPax)),
        EntryType::GNULongName => return Ok(Kind::Extension(Extension::LongName)),
        EntryType::GNULongLink => return Ok(Kind::Extension(Extension::LongLink)),
        EntryType::Symlink => ("a symbolic link", "put a copy in its place, or run tar with --dereference"),
        EntryType::Link => ("a hard link", "put a copy in its place, or run GNU tar with --hard-dereference"),
        EntryType::GNUSparse => SPARSE,
        EntryType::Char | EntryType::Block => ("a device", LEAVE_OUT),
        EntryType::Fifo => ("a named pipe", LEAVE_OUT),
        other => {
            unknown = format!("of type \"{}\"", other.as_byte().escape_ascii());
            (unknown.as_str(), "make the tarball with \"tar --format=pax\"")
        }
    };
    Err(forbidden(name, (what, help)))
}

fn forbidden(name: &[u8], (what, help): (&str, &str)) -> Box<Draft> {
    let reason = format_args!("the entry is {what}, but a tarball may hold only files and folders");
    placed(Draft::new(Rule::T1, id!("tar-entry-type"), reason).with_help(help), Some(&String::from_utf8_lossy(name)))
}

pub(super) fn size(header: &Header, name: &[u8]) -> Verdict<u64> {
    let field = &header.as_old().size;
    let is_blank = |byte: &u8| matches!(byte, 0 | b' ');
    if field.iter().all(is_blank) {
        return Ok(0);
    }
    // The library also reads base 256 and a leading "+", on which readers disagree.
    let is_octal = field.iter().all(|byte| is_blank(byte) || byte.is_ascii_digit());
    header.entry_size().ok().filter(|_| is_octal).ok_or_else(|| {
        let reason = format_args!("the entry's size is not an octal number");
        refusal(Rule::T1, id!("tar-header"), Some(&String::from_utf8_lossy(name)), reason)
    })
}

pub(super) fn malformed(reason: &str) -> Box<Draft> {
    refusal(Rule::T1, id!("tar-header"), None, format_args!("{reason}"))
}

/// What extensions have said of the next entry.
#[derive(Default)]
pub(super) struct Overrides {
    pub awaits_entry: bool,
    pub path: Option<Vec<u8>>,
    size: Option<u64>,
    is_sparse: bool,
}

impl Overrides {
    pub fn read(&mut self, kind: Extension, body: &[u8]) -> Verdict {
        match kind {
            Extension::GlobalPax => {
                let mut global = Overrides::default();
                global.read_pax(body)?;
                if global.changes_entry() {
                    return Err(malformed("a global pax header sets a path or a size, on which readers disagree"));
                }
                return Ok(());
            }
            // The link that follows is refused under its own name.
            Extension::LongLink => {}
            _ if self.changes_entry() => {
                return Err(malformed("an entry has two pax headers or long names, on which readers disagree"));
            }
            Extension::LongName => self.path = body.split(|&byte| byte == 0).next().map(<[u8]>::to_vec),
            Extension::Pax => self.read_pax(body)?,
        }
        self.awaits_entry = true;
        Ok(())
    }

    /// The size of the entry whose own header states `stated`.
    pub fn size_of(self, name: &[u8], stated: u64) -> Verdict<u64> {
        if self.is_sparse { Err(forbidden(name, SPARSE)) } else { Ok(self.size.unwrap_or(stated)) }
    }

    fn changes_entry(&self) -> bool {
        self.path.is_some() || self.size.is_some() || self.is_sparse
    }

    fn read_pax(&mut self, mut body: &[u8]) -> Verdict {
        let mut sparse_name = None;
        while body.iter().any(|&byte| byte != 0) {
            let (key, value) = pax_record(&mut body).ok_or_else(|| malformed("a pax header is malformed"))?;
            self.is_sparse |= key.starts_with(b"GNU.sparse.");
            match key {
                b"path" => self.path = Some(value.to_vec()),
                b"size" => {
                    self.size = Some(decimal(value).ok_or_else(|| malformed("a pax header's size is no number"))?)
                }
                b"GNU.sparse.name" => sparse_name = Some(value.to_vec()),
                _ => {}
            }
        }
        self.path = sparse_name.or(self.path.take());
        Ok(())
    }
}

/// Takes one `<length> <key>=<value>\n`. `tar::PaxExtensions` splits at line feeds, which extended attributes hold.
fn pax_record<'a>(body: &mut &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
    let digits = body.iter().position(|&byte| byte == b' ')?;
    let length = usize::try_from(decimal(body.get(..digits)?)?).ok()?;
    let record = body.split_off(..length)?.get(digits + 1..)?.strip_suffix(b"\n")?;
    let equals = record.iter().position(|&byte| byte == b'=')?;
    Some((record.get(..equals)?, record.get(equals + 1..)?))
}

fn decimal(digits: &[u8]) -> Option<u64> {
    str::from_utf8(digits).ok().filter(|text| !text.starts_with('+'))?.parse().ok()
}
