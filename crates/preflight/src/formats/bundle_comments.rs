//! The comments such as `// lib/fares.ts`, with which Bun and esbuild open each source file's part of a bundle.

use memchr::memmem;

pub(crate) struct BundleComments<'a> {
    /// Where each part starts, and its file.
    parts: Vec<(usize, Option<&'a str>)>,
}

impl<'a> BundleComments<'a> {
    pub(crate) fn of(module: &'a str) -> BundleComments<'a> {
        let comments = memmem::find_iter(module.as_bytes(), "\n// ").map(|at| at + 1);
        let named = [0].into_iter().chain(comments).filter_map(|start| {
            let file = module.get(start..)?.strip_prefix("// ")?.lines().next()?;
            (file.contains(['.', ':']) && !file.contains(' ')).then_some((start, Some(file)))
        });
        // The bundler's own list of exports ends the last part.
        let exports = memmem::rfind(module.as_bytes(), b"\nexport {").map(|start| (start, None));
        let mut parts: Vec<_> = named.chain(exports).collect();
        parts.sort_unstable();
        BundleComments { parts }
    }

    /// The file that the code at `offset` comes from, relative to where the bundler ran.
    pub(crate) fn file_at(&self, offset: usize) -> Option<&'a str> {
        let count = self.parts.partition_point(|&(start, _)| start <= offset);
        self.parts.get(count.checked_sub(1)?)?.1
    }
}
