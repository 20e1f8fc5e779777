use renox_artifact::Rule;
use renox_artifact::serving::PublicIndex;
use serde_json::{Value, json};

use crate::app::{sha256, to_json};

fn index(paths: &[&str]) -> Value {
    let file =
        |path: &&str| (path.to_string(), json!({ "sha256": sha256(path), "size": 24, "content_type": "text/plain" }));
    json!({ "version": 0, "files": Value::Object(paths.iter().map(file).collect()) })
}

fn parse(paths: &[&str]) -> PublicIndex {
    PublicIndex::parse(index(paths).to_string().as_bytes()).unwrap()
}

#[test]
fn serves_get_and_head_only() {
    let index = parse(&["/robots.txt"]);
    let file = json!({ "path": "public/robots.txt", "sha256": sha256("/robots.txt"), "size": 24, "content_type": "text/plain" });
    assert_eq!(to_json(index.lookup("GET", "/robots.txt?v=2")), file);
    assert_eq!(to_json(index.lookup("HEAD", "https://shop.example/robots.txt")), file);
    assert_eq!(index.lookup("POST", "/robots.txt"), None);
}

#[test]
fn reads_a_url_as_the_router_does() {
    let index = parse(&["/img/café 1.png", "/100%.txt", "/a%20b", "/index.html"]);
    let path = |url| index.lookup("GET", url).map(|file| file.path.as_str());
    assert_eq!(path("/img/caf%C3%A9%201.png"), Some("public/img/café 1.png"));
    assert_eq!([path("/100%.txt"), path("/100%25.txt")], [Some("public/100%.txt"); 2]);
    assert_eq!([path("/a%2520b"), path("/a%20b")], [Some("public/a%20b"), None]);
    for url in
        ["/", "/img", "/img%2Fcafé 1.png", "/Index.html", "//index.html", "/index.html/", "/img/../index.html", "/%FF"]
    {
        assert_eq!(path(url), None, "{url}");
    }
}

#[test]
fn a_faulty_index_is_refused_whole() {
    for json in [index(&["/robots.txt", "/../manifest.json"]).to_string(), "{".to_owned()] {
        let report = PublicIndex::parse(json.as_bytes()).unwrap_err();
        assert_eq!(report.violations.iter().map(|finding| finding.rule).collect::<Vec<_>>(), [Rule::V12], "{json}");
    }
}
