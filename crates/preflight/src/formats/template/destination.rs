//! Where a URL in a template leads, as far as the template alone says.

use std::sync::LazyLock;

use url::{Position, Url};

use super::markup::{COMPUTED, STATEMENT, VALUE};

/// A segment of a path that is one whole expression. It is [`VALUE`], as the URL parser encodes it.
pub(crate) const ANY_SEGMENT: &str = "%EF%B7%90";

/// Stands for the app's origin, which an artifact does not know. No real host ends in `.invalid`.
static OWN_ORIGIN: LazyLock<Option<Url>> = LazyLock::new(|| Url::parse("https://app.invalid").ok());

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Destination {
    /// A path of the app's, with its query.
    Own(String),
    /// A URL that counts from the page's, such as `?/save` or `edit`, without its fragment.
    Relative(String),
    /// `origin` is `https://host[:port]`, since the policy upgrades plain HTTP.
    Remote {
        origin: String,
        path: String,
    },
    Data,
    JavaScript,
    /// It is computed, or no URL that loads anything.
    Unknown,
}

impl Destination {
    pub(super) fn of(written: &str) -> Destination {
        Destination::read(written.trim_ascii()).unwrap_or(Destination::Unknown)
    }

    fn read(written: &str) -> Option<Destination> {
        let origin = OWN_ORIGIN.as_ref()?;
        let url = origin.join(written).ok()?;
        let before_query = written.split(['?', '#']).next()?;
        match url.scheme() {
            // Without contents, it is the usual way to ask for no icon.
            "data" => (!written.ends_with(',')).then_some(Destination::Data),
            // These are meant to do nothing.
            "javascript" if matches!(url.path().trim().trim_end_matches(';'), "" | "void(0)" | "void 0") => None,
            "javascript" => Some(Destination::JavaScript),
            "http" | "https" if url.host() != origin.host() && !before_query.contains(COMPUTED) => {
                let origin = format!("https://{}", &url[Position::BeforeHost..Position::AfterPort]);
                Some(Destination::Remote { origin, path: url.path().to_owned() })
            }
            _ if url.host() != origin.host() || !has_only_whole_expressions(before_query) => None,
            _ if written.starts_with(['/', '\\']) => Some(Destination::Own(path_and_query(&url))),
            _ => Some(Destination::Relative(written.split('#').next()?.to_owned())),
        }
    }
}

/// The path and query that a relative URL comes to on the page at `page_path`.
pub(crate) fn resolve(page_path: &str, relative: &str) -> Option<String> {
    Some(path_and_query(&OWN_ORIGIN.as_ref()?.join(page_path).ok()?.join(relative).ok()?))
}

fn path_and_query(url: &Url) -> String {
    url[Position::BeforePath..Position::AfterQuery].to_owned()
}

/// Whether each computed part is a whole segment. One at the very start could bring another origin.
fn has_only_whole_expressions(path: &str) -> bool {
    let is_whole = |segment: &str| !segment.contains(VALUE) || segment.chars().eq([VALUE]);
    !path.starts_with(VALUE) && !path.contains(STATEMENT) && path.split('/').all(is_whole)
}
