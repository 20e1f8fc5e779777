//! Lengths and checksums. Nothing is allocated or sliced by a length before it has been checked.

use sha2::{Digest, Sha256};
use xxhash_rust::xxh3::xxh3_64;

use super::{ArchiveError, damaged};
use crate::base::text::Quoted;

#[derive(Clone, Copy)]
pub(super) enum Checksum {
    None,
    Sha256,
    Xxh3,
}

impl Checksum {
    fn size(self) -> u8 {
        match self {
            Self::None => 0,
            Self::Sha256 => 32,
            Self::Xxh3 => 8,
        }
    }

    fn matches(self, body: &[u8], stored: &[u8]) -> bool {
        match self {
            Self::None => true,
            Self::Sha256 => Sha256::digest(body).as_slice() == stored,
            Self::Xxh3 => xxh3_64(body).to_be_bytes() == stored,
        }
    }
}

/// Where a source or a source map is in its section.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Extent {
    pub offset: u32,
    pub length: u32,
}

impl Extent {
    /// An empty item, of which not even a checksum is stored.
    const ABSENT: Self = Self { offset: 0, length: 0 };
}

pub(super) struct ByteCursor<'a> {
    rest: &'a [u8],
    /// What the bytes are, for messages.
    whole: &'static str,
}

impl<'a> ByteCursor<'a> {
    pub fn new(bytes: &'a [u8], whole: &'static str) -> Self {
        Self { rest: bytes, whole }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    fn take(&mut self, length: u32) -> Option<&'a [u8]> {
        self.rest.split_off(..usize::try_from(length).ok()?)
    }

    fn ends_inside(&self, part: &str) -> ArchiveError {
        damaged(format!("{} ends inside {part}", self.whole))
    }

    pub fn byte(&mut self, part: &str) -> Result<u8, ArchiveError> {
        self.rest.split_off_first().copied().ok_or_else(|| self.ends_inside(part))
    }

    pub fn number(&mut self, part: &str) -> Result<u32, ArchiveError> {
        let (bytes, rest) = self.rest.split_first_chunk().ok_or_else(|| self.ends_inside(part))?;
        self.rest = rest;
        Ok(u32::from_be_bytes(*bytes))
    }

    /// A length and that many bytes.
    pub fn prefixed(&mut self, part: &str) -> Result<&'a [u8], ArchiveError> {
        let length = self.number(part)?;
        self.take(length).ok_or_else(|| self.ends_inside(part))
    }

    /// A length, a body and the checksum of the body.
    pub fn section(&mut self, part: &str, checksum: Checksum) -> Result<&'a [u8], ArchiveError> {
        let body = self.prefixed(part)?;
        self.verify(body, checksum, &|| part.to_owned())?;
        Ok(body)
    }

    fn verify(&mut self, body: &[u8], checksum: Checksum, part: &dyn Fn() -> String) -> Result<(), ArchiveError> {
        match self.take(checksum.size().into()) {
            Some(stored) if checksum.matches(body, stored) => Ok(()),
            Some(_) => Err(damaged(format!("the checksum of {} does not match", part()))),
            None => Err(self.ends_inside(&part())),
        }
    }

    /// Reads the options section, which is sealed by the checksum that it names.
    pub fn options(&mut self) -> Result<Checksum, ArchiveError> {
        const PART: &str = "the options section";
        let body = self.prefixed(PART)?;
        let (pairs, []) = body.as_chunks::<2>() else {
            return Err(damaged(format!("{PART} has an odd length")));
        };
        let option = |wanted| pairs.iter().rev().find_map(|&[key, value]| (key == wanted).then_some(value));
        let checksum = match option(0) {
            None | Some(0) => Checksum::None,
            Some(1) => Checksum::Sha256,
            Some(2) => Checksum::Xxh3,
            // Deno skips a checksum that it does not know, which would leave the archive unverified.
            Some(unknown) => {
                let reason = format!("the archive uses the unknown checksum {unknown}");
                return Err(ArchiveError { reason, help: Some("write it with SHA-256, XXH3 or no checksum") });
            }
        };
        if let Some(size) = option(1).filter(|&size| size != checksum.size()) {
            return Err(damaged(format!("{PART} gives the checksum {size} bytes, but it has {}", checksum.size())));
        }
        self.verify(body, checksum, &|| PART.to_owned())?;
        Ok(checksum)
    }

    /// Reads the sources or the source maps, and returns them in the order of `listed`.
    ///
    /// Deno reads the section from end to end, so the items must fill it with no gap or overlap. That also means no
    /// byte is hashed twice.
    pub fn items(
        &mut self,
        what: &str,
        listed: Vec<(Extent, &str)>,
        checksum: Checksum,
    ) -> Result<Vec<&'a [u8]>, ArchiveError> {
        let body = self.prefixed(&format!("the {what}s"))?;
        let mut section = ByteCursor::new(body, "its section");
        let mut items = vec![&[][..]; listed.len()];
        let mut stored: Vec<_> = listed.iter().zip(&mut items).filter(|(item, _)| item.0 != Extent::ABSENT).collect();
        stored.sort_by_key(|((span, specifier), _)| (span.offset, *specifier));
        for ((extent, specifier), item) in stored {
            let part = || format!("the {what} of {}", Quoted(specifier));
            if usize::try_from(extent.offset) != Ok(body.len() - section.rest.len()) {
                return Err(damaged(format!("{} does not begin where the one before it ends", part())));
            }
            *item = section
                .take(extent.length)
                .filter(|_| section.rest.len() >= usize::from(checksum.size()))
                .ok_or_else(|| damaged(format!("{} runs past the end of the {what}s", part())))?;
            section.verify(item, checksum, &part)?;
        }
        if !section.is_empty() {
            return Err(damaged(format!("the {what}s end with bytes that belong to no module")));
        }
        Ok(items)
    }
}
