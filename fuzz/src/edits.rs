//! Edits that keep an artifact nearly valid, mostly by moving its own parts and names about.

use arbitrary::{Result, Unstructured};
use renox_artifact::FileMap;
use serde_json::{Value, json};

use crate::input::expanded;

/// Changes one value of a document.
pub fn edit_json(document: &mut Value, choices: &mut Unstructured) -> Result<()> {
    let (mut places, mut words) = (Vec::new(), vec![String::new()]);
    survey(document, "", &mut places, &mut words);
    let operation = choices.int_in_range(0..=9)?;
    let place = choices.choose(&places)?;
    let mut any_value = || Ok(document.pointer(choices.choose(&places)?).unwrap().clone());
    let other = if operation < 2 { any_value()? } else { Value::Null };
    match (operation, document.pointer_mut(place).unwrap()) {
        (0, Value::Array(items)) => items.push(other),
        (0, Value::Object(members)) => _ = members.insert(word(&words, choices)?, other),
        (0 | 1, value) => *value = other,
        (2, value) => *value = scalar(&words, choices)?,
        (3, Value::Object(members)) => _ = members.insert(word(&words, choices)?, scalar(&words, choices)?),
        (_, Value::Array(items)) if !items.is_empty() => {
            let index = choices.choose_index(items.len())?;
            match operation {
                3..=5 => _ = items.remove(index),
                6 => items.swap(0, index),
                _ => items.push(items[index].clone()),
            }
        }
        (_, Value::Object(members)) if !members.is_empty() => {
            let key = members.keys().nth(choices.choose_index(members.len())?).unwrap().clone();
            let value = if operation < 8 { members.remove(&key).unwrap() } else { members[&key].clone() };
            if operation > 5 {
                members.insert(spliced(&key, choices)?, value);
            }
        }
        (_, Value::String(text)) => *text = spliced(text, choices)?,
        (_, Value::Bool(flag)) => *flag = !*flag,
        (_, value) => *value = number(choices)?,
    }
    Ok(())
}

/// Removes, moves, copies or rewrites one file.
pub fn edit_files(files: &mut FileMap, choices: &mut Unstructured) -> Result<()> {
    let paths: Vec<String> = files.keys().cloned().collect();
    let path = choices.choose(&paths)?;
    let (new_path, contents) = match choices.int_in_range(0..=5)? {
        0 => {
            files.remove(path);
            return Ok(());
        }
        1 => (spliced(path, choices)?, files.remove(path).unwrap()),
        2 => (spliced(path, choices)?, files[path].clone()),
        3 => (path.clone(), splice(&files[path], choices)?),
        _ => {
            let Ok(mut document) = serde_json::from_slice(&files[path]) else { return Ok(()) };
            edit_json(&mut document, choices)?;
            (path.clone(), document.to_string().into_bytes())
        }
    };
    files.insert(new_path, contents);
    Ok(())
}

/// Changes a name wherever the manifest and the paths have it, so that they still agree.
pub fn rename(manifest: &mut Value, files: &mut FileMap, choices: &mut Unstructured) -> Result<()> {
    let text = manifest.to_string();
    let names: Vec<&str> = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|name| name.len() > 2).collect();
    let old = *choices.choose(&names)?;
    let new = spliced(old, choices)?;
    if new.len() < 256
        && let Ok(renamed) = serde_json::from_str(&text.replace(old, &new))
    {
        *manifest = renamed;
        *files = std::mem::take(files).into_iter().map(|(path, bytes)| (path.replace(old, &new), bytes)).collect();
    }
    Ok(())
}

/// Lists the JSON pointer of every value, and every key and string.
fn survey(value: &Value, place: &str, places: &mut Vec<String>, words: &mut Vec<String>) {
    places.push(place.to_owned());
    match value {
        Value::String(text) => words.push(text.clone()),
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                survey(item, &format!("{place}/{index}"), places, words);
            }
        }
        Value::Object(members) => {
            for (key, member) in members {
                words.push(key.clone());
                survey(member, &format!("{place}/{}", key.replace('~', "~0").replace('/', "~1")), places, words);
            }
        }
        _ => {}
    }
}

fn scalar(words: &[String], choices: &mut Unstructured) -> Result<Value> {
    Ok(match choices.int_in_range(0..=7)? {
        0 => choices.choose(&[Value::Null, json!(true), json!(false), json!([]), json!({})])?.clone(),
        1 => number(choices)?,
        _ => word(words, choices)?.into(),
    })
}

fn number(choices: &mut Unstructured) -> Result<Value> {
    Ok(match choices.int_in_range(0..=3)? {
        0 => choices.arbitrary::<f64>()?.into(),
        1 => choices.arbitrary::<i64>()?.into(),
        _ => choices.arbitrary::<u8>()?.into(),
    })
}

fn word(words: &[String], choices: &mut Unstructured) -> Result<String> {
    if choices.arbitrary()? { spliced("", choices) } else { choices.choose(words).cloned() }
}

fn spliced(text: &str, choices: &mut Unstructured) -> Result<String> {
    Ok(String::from_utf8_lossy(&splice(text.as_bytes(), choices)?).into_owned())
}

/// Replaces a stretch of `bytes` with the input up to its next zero, which lets a dictionary's words through whole.
fn splice(bytes: &[u8], choices: &mut Unstructured) -> Result<Vec<u8>> {
    let start = choices.int_in_range(0..=bytes.len())?;
    let end = bytes.len().min(start + usize::from(choices.arbitrary::<u8>()?));
    let inserted: Vec<u8> = std::iter::from_fn(|| choices.arbitrary().ok().filter(|&byte| byte != 0)).collect();
    Ok([&bytes[..start], &expanded(&inserted), &bytes[end..]].concat())
}
