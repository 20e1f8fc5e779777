//! The platform's own HTML page. It loads nothing and runs nothing.

use std::fmt::{self, Write};

use crate::base::limits::MAX_DISPLAY_NAME_CHARS;
use crate::base::text::shorten;

const STYLE: &str = "\
    :root{color-scheme:light dark;--page:#f7f7f8;--text:#1b1c20;--soft:#5c606b;--line:#dcdde2}\
    @media(prefers-color-scheme:dark){:root{--page:#141518;--text:#ececf0;--soft:#a0a4b0;--line:#33353c}}\
    body{margin:0;min-height:100vh;display:grid;place-items:center;background:var(--page);color:var(--text);\
    font:1rem/1.5 system-ui,sans-serif}\
    main{box-sizing:border-box;width:100%;max-width:36rem;padding:2rem 1.5rem 12vh;overflow-wrap:anywhere}\
    p{margin:0;color:var(--soft)}\
    h1{margin:.5rem 0 1.75rem;font-size:1.6rem;font-weight:600;line-height:1.25}\
    .name{margin-bottom:1.75rem;color:inherit;font-size:1.15rem;font-weight:600}\
    .id{padding-top:1rem;border-top:1px solid var(--line);font-size:.875rem}\
    code{margin-left:.25rem;color:var(--text);font:1em ui-monospace,monospace;user-select:all}";

/// The default page, which with a tenant's name is the suspension page.
pub(super) fn html(status: u16, message: &str, request_id: &str, display_name: Option<&str>) -> String {
    // `bdi` keeps a right-to-left name from reordering the text around it.
    let name = match display_name.map(str::trim) {
        None | Some("") => String::new(),
        Some(name) => format!("<p class=\"name\"><bdi>{}</bdi></p>\n", Escaped(&shorten(name, MAX_DISPLAY_NAME_CHARS))),
    };
    let (message, request_id) = (Escaped(message), Escaped(request_id));
    format!(
        "<!doctype html>\n\
         <html lang=\"en\">\n\
         <head>\n\
         <meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
         <title>{status} · {message}</title>\n\
         <style>{STYLE}</style>\n\
         </head>\n\
         <body>\n\
         <main>\n\
         {name}\
         <p>Error {status}</p>\n\
         <h1>{message}</h1>\n\
         <p class=\"id\">Request id <code>{request_id}</code></p>\n\
         </main>\n\
         </body>\n\
         </html>\n"
    )
}

struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            // HTML cannot hold most control characters, even as references.
            _ if c.is_control() => f.write_char(' '),
            _ => f.write_char(c),
        })
    }
}
